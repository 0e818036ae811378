import { announce, run } from "../run.ts";

announce("Type-checking shared, workers and scripts");
await run("tsc", ["--project", "tsconfig.json"]);
