import { Budget } from "@domecek/shared/kit/budget.ts";
import { InputError } from "@domecek/shared/kit/errors.ts";
import type { Language } from "@domecek/shared/kit/language.ts";
import type { Instance, Problem } from "@domecek/shared/kit/problem/problem.ts";
import { wordVerdict } from "@domecek/shared/kit/problem/wording.ts";
import { decodeText } from "@domecek/shared/kit/text/decode.ts";
import { isAccepted } from "@domecek/shared/kit/verdict.ts";
import { codeOf, Failure } from "../failure.ts";
import { loadTable } from "../files.ts";
import { messages } from "../messages/index.ts";
import { runProgram } from "./run-program.ts";

export interface Entry {
  problem: Problem;
  command: string[];
  seconds: number;
  language: Language;
}

/** An input on which the program fails. */
export interface Defeat {
  instance: Instance;
  /** A fault's code, or how the run ended. A smaller input must fail in the same way. */
  kind: string;
  sentence: string;
  /** What the program printed: its answer, or its last words. */
  printed?: string;
}

function textOf(output: Uint8Array): string | undefined {
  try {
    return decodeText(output, "windows-1250");
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Runs the program on one input, and checks its answer. */
export async function tryOn(
  { problem, command, seconds, language }: Entry,
  instance: Instance,
): Promise<Defeat | undefined> {
  const words = messages[language];
  const run = await runProgram(command, instance.text(), seconds).catch((error) => {
    throw new Failure("environment", words.cannotStart(command[0], codeOf(error)));
  });
  if (run.ending === "crashed") {
    // The last line of a traceback begins with the kind of error.
    const kind = `crashed ${run.status} ${/^\w*/.exec(run.errors.trim().split("\n").at(-1) ?? "")}`;
    return { instance, kind, sentence: words.crashed(run.status), printed: run.errors };
  }
  if (run.ending !== "finished") {
    return { instance, kind: run.ending, sentence: run.ending === "flooded" ? words.flooded : words.timedOut(seconds) };
  }
  const printed = textOf(run.output);
  const found = await instance.check(printed, { loadTable, budget: new Budget("normal") });
  const { verdict, detail, fault } = wordVerdict(found, language, problem);
  if (isAccepted(found)) return undefined;
  return { instance, kind: fault?.code ?? verdict, sentence: detail, printed };
}
