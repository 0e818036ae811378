import { execFile } from "node:child_process";
import { judge } from "../../shared/src/judge/judge.ts";
import { NO_LIMITS } from "../../shared/src/kit/limits.ts";
import { host, loadTable } from "./host.ts";

export function fairTask(problem, seed, level, kind?: string) {
  return problem.task({ seed: String(seed), level, version: 2, kind });
}

export function firstVersionTask(problem, seed, level) {
  return problem.task({ seed: String(seed), level, version: 1 });
}

export async function modelAnswer(task) {
  return (await task.solve(host())).text();
}

export function submissionOf(problem, run, language = "en") {
  return { problem, language, run, host: { limits: NO_LIMITS, loadTable } };
}

export function pythonRunner(file: string) {
  return (input: string) =>
    new Promise((resolve) => {
      const child = execFile("python3", [file], { timeout: 60_000, maxBuffer: 2 ** 25 }, (error, output, errors) => {
        const cause = error?.killed ? "timed-out" : `crashed ${/^\w*/.exec(errors.trim().split("\n").at(-1))}`;
        resolve(error ? { mishap: { cause, detail: errors } } : { output });
      });
      child.stdin.on("error", () => {}).end(input);
    });
}

/** The record of the first task that a submission fails. */
export async function firstFailed(submission, examination) {
  for await (const record of judge(submission, examination)) if (record.failure) return record;
  return undefined;
}
