import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the whole library entry bundles to under 3 kB gzipped", async () => {
  const entryPoints = [`${import.meta.dirname}/index.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false, format: "esm" });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(3000);
});
