import { cpSync } from "node:fs";
import { run } from "../run.ts";
import { writeHeadersFile } from "./headers-file.ts";
import { unlessFresh } from "./stamp.ts";
import { buildTables, TABLES } from "./tables.ts";
import { buildWidgets } from "./widgets.ts";

export const SITE = "dist/site";

/** Builds all that the Worker serves as static assets. */
export async function buildSite(): Promise<void> {
  await buildTables();
  const step = {
    name: "site",
    doing: "Building the demos and the site, which takes about a minute",
    inputs: [
      "{shared,workers,site}/src/**",
      "site/*.ts",
      "site/public/*.{svg,png}",
      "scripts/build/*",
      "package-lock.json",
    ],
    setting: process.env.SITE_URL,
    outputs: [`${SITE}/_headers`],
  };
  await unlessFresh(step, async () => {
    await buildWidgets();
    await run("astro", ["build", "--silent"], { cwd: "site" });
    cpSync(TABLES, `${SITE}/tables`, { recursive: true });
    writeHeadersFile(SITE);
  });
}
