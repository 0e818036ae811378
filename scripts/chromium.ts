import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The system's browser: CHROMIUM if it is set, or one on PATH. The headless shell starts a page far faster. */
export function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}
