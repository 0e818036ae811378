import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@test": fileURLToPath(new URL("test/support", import.meta.url)) } },
  test: {
    include: ["{shared,workers,site,cli}/src/**/*.test.ts", "{scripts,test}/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    reporters: ["dot"],
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: "100%",
    // Only a guard against hangs. Speed is the benchmarks' business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The solvers keep no state between calls, and sharing modules saves most of the run's time.
    isolate: false,
    // Node loads the algorithms itself: Vitest puts a getter before every import, which halves a search's speed.
    server: { deps: { external: [/\/shared\/src\/(?!.*\.test\.ts$).*\.ts$/] } },
  },
});
