import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";

const running = new Set<ChildProcess>();

function stopAll(): void {
  for (const child of running) child.kill();
}

process.on("exit", stopAll);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

/** The arguments after `--` in `npm run <task> -- …`. */
export const taskArguments = process.argv.slice(2);

/** Progress goes to standard error, so that a task's output can be piped. */
export function announce(message: string): void {
  console.error(`› ${message}`);
}

/** Runs a tool to its end. If it fails, so does the task. */
export async function run(tool: string, toolArguments: string[], options: SpawnOptions = {}): Promise<void> {
  const env = { ...process.env, ...options.env };
  const child = spawn(tool, toolArguments, { stdio: "inherit", shell: process.platform === "win32", ...options, env });
  running.add(child);
  const [code] = await once(child, "exit");
  running.delete(child);
  if (code !== 0) process.exit(code ?? 1);
}
