import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/chromium.ts";

const { BASE_URL, PORT, CI } = process.env;
const baseURL = BASE_URL ?? `http://127.0.0.1:${PORT}`;

export default defineConfig<{ network: string }>({
  testMatch: ["test/browser/*.spec.ts", "site/src/**/*.spec.ts"],
  outputDir: ".cache/browser-results",
  fullyParallel: true,
  // A test often waits for a timer or a slow network, so two cores have room for a third.
  workers: 3,
  forbidOnly: Boolean(CI),
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { baseURL, launchOptions: { executablePath: findChromium() } },
  projects: [
    { name: "usual" },
    ...["latency", "free-plan", "api-down"].map((network) => ({ name: network, grep: /@journey/, use: { network } })),
  ],
  webServer: BASE_URL
    ? undefined
    : {
        command: "node scripts/tasks/start.ts",
        url: `${baseURL}/api/health`,
        gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
      },
});
