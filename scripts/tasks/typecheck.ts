import { announce, run } from "../run.ts";

announce("Type-checking shared, workers and scripts");
await run("tsc", ["--project", "tsconfig.json"]);
announce("Type-checking the site");
await run("astro", ["check", "--minimumSeverity", "warning", "--minimumFailingSeverity", "warning"], { cwd: "site" });
