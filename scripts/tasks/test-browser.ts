import { buildSite } from "../build/site.ts";
import { run, taskArguments } from "../run.ts";
import { freePort } from "../serve.ts";

// BASE_URL points the tests at a server that is running already, such as `npm run dev`.
if (!process.env.BASE_URL) await buildSite();
await run("playwright", ["test", ...taskArguments], { env: { PORT: String(await freePort()) } });
