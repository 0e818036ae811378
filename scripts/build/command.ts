import { build } from "esbuild";

/** One file with its dependencies inside, so that installing the package pulls in no toolchain. */
export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: ["cli/src/main.ts"],
    outdir: "dist/cli",
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    charset: "utf8",
    // Commander is CommonJS, and requires Node's own modules.
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
}
