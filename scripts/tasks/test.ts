import { buildTables } from "../build/tables.ts";
import { run, taskArguments } from "../run.ts";

await buildTables();
await run("vitest", ["run", ...taskArguments]);
