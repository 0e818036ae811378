import { spawn, spawnSync } from "node:child_process";

/** Several times the longest right answer. */
const MOST_OUTPUT_BYTES = 16 * 2 ** 20;
/** The end of standard error is where a traceback names its cause. */
const KEPT_ERROR_CHARACTERS = 1500;
const isWindows = process.platform === "win32";

export type Run =
  | { ending: "finished"; output: Uint8Array }
  | { ending: "crashed"; status: string; errors: string }
  | { ending: "timed-out" | "flooded" };

/** Ends a program together with all that it started. */
function endTree(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}

/** Runs a program on one input, with no shell. Rejects only if it can't be started. */
export function runProgram([command, ...commandArguments]: string[], input: string, seconds: number): Promise<Run> {
  return new Promise((resolve, reject) => {
    // Detached, it leads a process group of its own, which can be ended as one.
    const child = spawn(command, commandArguments, { detached: !isWindows, windowsHide: true });
    const chunks: Buffer[] = [];
    let [bytes, errors] = [0, ""];
    let stopped: "timed-out" | "flooded" | undefined;

    const end = (): void => endTree(child.pid);
    const stop = (why: NonNullable<typeof stopped>): void => {
      stopped ??= why;
      end();
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timer = setTimeout(() => stop("timed-out"), seconds * 1000);
    process.on("exit", end);

    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MOST_OUTPUT_BYTES) stop("flooded");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    // A program may answer without reading all of its input.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", reject);
    // What it left running would hold the pipes open.
    child.on("exit", end);
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      process.off("exit", end);
      if (stopped) resolve({ ending: stopped });
      else if (code === 0) resolve({ ending: "finished", output: Buffer.concat(chunks) });
      else resolve({ ending: "crashed", status: String(signal ?? code), errors });
    });
  });
}
