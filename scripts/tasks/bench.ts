import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { buildTables } from "../build/tables.ts";
import { taskArguments } from "../run.ts";

await buildTables();
// A thread can have a stack of any size, and one peer recurses once for each of a million edges.
const resourceLimits = { stackSizeMb: 1024, maxOldGenerationSizeMb: 4096 };
const [code] = await once(new Worker("./test/bench/main.ts", { argv: taskArguments, resourceLimits }), "exit");
process.exitCode = code;
