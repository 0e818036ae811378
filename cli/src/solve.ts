import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Budget, type Effort, ranOutOfEffort } from "@domecek/shared/kit/budget.ts";
import { InputError } from "@domecek/shared/kit/errors.ts";
import type { Language } from "@domecek/shared/kit/language.ts";
import { NO_LIMITS } from "@domecek/shared/kit/limits.ts";
import type { Instance, Problem } from "@domecek/shared/kit/problem/problem.ts";
import { wordError, wordNotes } from "@domecek/shared/kit/problem/wording.ts";
import { decodeText } from "@domecek/shared/kit/text/decode.ts";
import { type OptionValue, readOption } from "@domecek/shared/kit/text/options.ts";
import { codeOf, Failure } from "./failure.ts";
import { loadTable } from "./files.ts";
import { messages } from "./messages/index.ts";
import { printable } from "./printable.ts";

export interface SolveOptions {
  effort: Effort;
  json?: boolean;
  /** Each as `name=value`. */
  set?: string[];
}

async function bytesOf(file: string | undefined, language: Language): Promise<Uint8Array> {
  if (file === undefined || file === "-") {
    if (process.stdin.isTTY) console.error(messages[language].typeInput);
    return buffer(process.stdin);
  }
  try {
    return await readFile(file);
  } catch (error) {
    throw new Failure("badInput", messages[language].unreadableFile(file, codeOf(error)));
  }
}

function overridesOf({ options }: Problem, settings: string[]): Record<string, OptionValue> {
  const overrides = settings.map((setting) => {
    const [name, ...value] = setting.split("=");
    if (Object.hasOwn(options, name)) return [name, readOption(name, options[name], value.join("="))];
    throw new InputError("malformed", { code: "unknown-parameter", params: { name, known: Object.keys(options) } });
  });
  return Object.fromEntries(overrides);
}

function explain(error: InputError, language: Language, problem: Problem): string {
  const { detail, errors = [] } = wordError(error, language, problem);
  const others = errors.slice(1).map((fault) => `  ${fault.line ?? fault.pointer}: ${fault.detail}`);
  return [detail, ...others].join("\n");
}

async function printSolution(
  problem: Problem,
  instance: Instance,
  options: SolveOptions,
  language: Language,
): Promise<void> {
  const solution = await instance.solve({ loadTable, budget: new Budget(options.effort) });
  const [result, noted] = [solution.json(), wordNotes(instance.notes, language, problem)];
  if (options.json) {
    console.log(JSON.stringify({ ...result, ...noted }));
    return;
  }
  for (const { detail } of noted.notes ?? []) console.error(printable(detail));
  if (ranOutOfEffort(result)) console.error(messages[language].unproven);
  process.stdout.write(printable(solution.text()));
}

export async function solve(
  problem: Problem,
  file: string | undefined,
  options: SolveOptions,
  language: Language,
): Promise<void> {
  try {
    const overrides = overridesOf(problem, options.set ?? []);
    const text = decodeText(await bytesOf(file, language), "windows-1250");
    await printSolution(problem, problem.read(text, NO_LIMITS, overrides), options, language);
  } catch (error) {
    throw error instanceof InputError ? new Failure("badInput", explain(error, language, problem)) : error;
  }
}
