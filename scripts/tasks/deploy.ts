import { buildSite } from "../build/site.ts";
import { run, taskArguments } from "../run.ts";

if (!process.env.SITE_URL && !taskArguments.includes("--dry-run")) {
  console.error("Set SITE_URL to the site's public address, such as https://domecek.example. The sitemap needs it.");
  process.exit(1);
}
await buildSite();
const namesEnvironment = taskArguments.some((argument) => /^(?:--env|-e)\b/.test(argument));
await run("wrangler", ["deploy", ...(namesEnvironment ? [] : ["--env="]), ...taskArguments]);
