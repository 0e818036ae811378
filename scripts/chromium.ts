import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The system's browser: CHROMIUM if it is set, or the first one on PATH. */
export function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}
