import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

/** Starts `domecek` from its source. */
export function startCommand(commandArguments: string[], env = {}) {
  const settings = { ...process.env, LC_ALL: "C", DOMECEK_TABLES: ".cache/api/tables", ...env };
  return spawn(process.execPath, ["cli/src/main.ts", ...commandArguments], { env: settings });
}

export async function domecek(commandArguments: string[], input: string | Uint8Array = "", env = {}) {
  const child = startCommand(commandArguments, env);
  child.stdin.on("error", () => {}).end(input);
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { output, errors, code };
}
