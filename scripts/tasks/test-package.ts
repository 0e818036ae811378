import { run, taskArguments } from "../run.ts";

await import("./build.ts");
await run("publint", ["--strict", "--pack", "npm"]);
await run("vitest", ["run", "--config", "test/package/vitest.config.ts", ...taskArguments]);
