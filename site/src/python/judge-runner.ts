import { NOT_COMPILED, type Runner, TIMED_OUT } from "@domecek/shared/judge/runner.ts";
import type { Language } from "@domecek/shared/kit/language.ts";
import { explain } from "./explain.ts";
import { type Ending, errorOf, type PythonError } from "./run.ts";
import type { Python } from "./runner.ts";

/** A syntax error that `eval` meets in the input has frames above it, and the program's own has none. */
function isInSource({ type, traceback }: PythonError): boolean {
  return /^(?:Syntax|Indentation|Tab)Error$/.test(type) && !traceback.startsWith("Traceback");
}

function causeOf(ending: Ending): string {
  if (ending.kind === "error") return isInSource(ending.error) ? NOT_COMPILED : `crashed ${ending.error.type}`;
  return ending.kind === "timed-out" ? TIMED_OUT : ending.kind;
}

/**
 * The judge's runner for a Python program, with the device's time limit unless `seconds` is given.
 * A program that overruns it gets a second run if the device has slowed down meanwhile.
 * What is not the program's fault is thrown: the signal's reason after an abort, and a worded error
 * when Python can't be loaded. To show the download's progress, call `python.load` first.
 */
export function judgeRunner(
  python: Python,
  code: string,
  language: Language,
  signal?: AbortSignal,
  seconds?: number,
): Runner {
  return async (input) => {
    const job = { code, input, seconds };
    const first = await python.run(job, signal);
    const isOverLimit = first.ending.kind === "timed-out" && seconds === undefined;
    const deservesAnother = isOverLimit && (await python.raiseTimeLimit(signal));
    const { output, ending } = deservesAnother ? await python.run(job, signal) : first;
    signal?.throwIfAborted();
    if (ending.kind === "finished") return { output };
    const detail = explain(ending, language);
    if (ending.kind === "unavailable") throw new Error(detail);
    const error = errorOf(ending);
    return { mishap: { cause: causeOf(ending), detail, printed: error?.traceback, line: error?.line } };
  };
}
