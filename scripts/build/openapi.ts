import { mkdirSync, writeFileSync } from "node:fs";
import { FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { buildingLoader } from "@domecek/shared/kit/tables.ts";
import { createApp } from "@domecek/workers/app.ts";

/** The site's reference is made from the very document that the API serves. */
export async function writeOpenApi(): Promise<void> {
  const reply = await createApp({ loadTable: buildingLoader({}), limits: FULL_LIMITS }).request("/api/v1/openapi.json");
  mkdirSync(".cache", { recursive: true });
  writeFileSync(".cache/openapi.json", await reply.text());
}
