import { rmSync } from "node:fs";
import { run } from "../run.ts";
import { unlessFresh } from "./stamp.ts";

/** Compiles each problem's `index.ts`, with its types, into what `domecek/<problem>` imports. */
export async function buildLibrary(): Promise<void> {
  const inputs = ["shared/src/**/*.ts", "shared/tsconfig*.json", "tsconfig.json", "package-lock.json"];
  await unlessFresh({ name: "library", doing: "Compiling the library", inputs, outputs: ["dist/lib"] }, async () => {
    rmSync("dist/lib", { recursive: true, force: true });
    await run("tsc", ["--project", "shared/tsconfig.library.json"]);
  });
}
