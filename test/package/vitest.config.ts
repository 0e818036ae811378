import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

// These need the whole build, so `npm test` leaves them to `npm run test:package`.
export default defineConfig({ ...base, test: { ...base.test, include: ["test/package/*.installed.ts"] } });
