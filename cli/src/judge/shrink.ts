import { InputError } from "@domecek/shared/kit/errors.ts";
import { NO_LIMITS } from "@domecek/shared/kit/limits.ts";
import type { Instance, Problem } from "@domecek/shared/kit/problem/problem.ts";
import { LEVELS, type Level } from "@domecek/shared/kit/problem/spec.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { type Defeat, type Entry, tryOn } from "./trial.ts";

const SEARCH_MILLISECONDS = 12_000;
const EXTRA_SEEDS = 12;

/** A list without one stretch of it, from its halves down to single items. */
function* shorterLists(list: unknown[]): Generator<unknown[]> {
  for (let length = list.length >> 1; length >= 1; length >>= 1) {
    for (let start = 0; start < list.length; start += length) yield list.toSpliced(start, length);
  }
}

/** A big integer with fewer digits. */
function* shorterNumbers(value: unknown): Generator<string> {
  if (typeof value !== "string" || !/^-?\d{2,}$/.test(value)) return;
  for (const length of new Set([1, value.length >> 1, value.length - 1])) yield value.slice(0, length);
}

function* smallerValues(value: unknown): Generator<unknown> {
  yield* shorterNumbers(value);
  if (!Array.isArray(value)) return;
  yield* shorterLists(value);
  for (const [index, item] of value.entries())
    for (const shorter of shorterNumbers(item)) yield value.with(index, shorter);
}

/** Valid inputs that are this one with less in one field. It needs to know nothing of the problem. */
function* smallerInputs(problem: Problem, instance: Instance): Generator<Instance> {
  const input = instance.json();
  for (const [name, value] of Object.entries(input)) {
    for (const smaller of smallerValues(value)) {
      try {
        // Through its text, since that is all that the program gets.
        yield problem.read(problem.read({ ...input, [name]: smaller }, NO_LIMITS).text(), NO_LIMITS);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }
}

function otherTasks(problem: Problem, level: Level): Instance[] {
  // Large tasks take long to make, and are rarely the smallest to fail.
  const levels = LEVELS.filter((lower) => lower <= Math.min(level, 2));
  const tasks = levels.flatMap((lower) => range(EXTRA_SEEDS).map((seed) => problem.task(`small-${seed}`, lower)));
  return tasks.sort((a, b) => a.text().length - b.text().length);
}

/** Looks for a smaller input that fails in the same way: among other small tasks, then by cutting parts off. */
export async function shrink(entry: Entry, defeat: Defeat, level: Level): Promise<Defeat> {
  const deadline = Date.now() + SEARCH_MILLISECONDS;

  async function firstFailing(candidates: Iterable<Instance>, than: Defeat): Promise<Defeat | undefined> {
    const length = than.instance.text().length;
    for (const candidate of candidates) {
      if (Date.now() > deadline) break;
      const found = candidate.text().length < length ? await tryOn(entry, candidate) : undefined;
      if (found?.kind === defeat.kind) return found;
    }
    return undefined;
  }

  let smallest = (await firstFailing(otherTasks(entry.problem, level), defeat)) ?? defeat;
  // Cut down, a slow program's input would only end up at the very edge of the time limit.
  while (defeat.kind !== "timed-out") {
    const smaller = await firstFailing(smallerInputs(entry.problem, smallest.instance), smallest);
    if (!smaller) break;
    smallest = smaller;
  }
  return smallest;
}
