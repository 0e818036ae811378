import { run, taskArguments } from "../run.ts";

await run("biome", ["check", "--error-on-warnings", ...taskArguments]);
