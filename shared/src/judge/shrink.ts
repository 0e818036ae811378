import type { Instance, Problem } from "../kit/problem/problem.ts";
import { LEVELS, type Level } from "../kit/tasks/kinds.ts";
import type { Rule } from "../questions/grade.ts";
import { attempt, type Failure, type Submission } from "./attempt.ts";
import { NOT_COMPILED, TIMED_OUT } from "./runner.ts";
import { tasksOf } from "./tasks-of.ts";

interface Candidate {
  instance: Instance;
  rule: Rule;
}

/** Higher levels take long to make, and are rarely the smallest to fail. */
const HIGHEST_SMALL_LEVEL = 2;
const SMALL_TASKS_A_LEVEL = 10;

interface Size {
  text: string;
  remoteness: number;
}

/** Shorter, or else nearer to its end, or else with lower digits. No input can be cut for ever in this order. */
function isSmaller(instance: Instance, text: string, than: Size): boolean {
  if (text.length !== than.text.length) return text.length < than.text.length;
  const remoteness = instance.remoteness();
  return remoteness === than.remoteness ? text < than.text : remoteness < than.remoteness;
}

function smallTasks(problem: Problem, failedLevel: Level): Candidate[] {
  return LEVELS.filter((level) => level <= Math.min(failedLevel, HIGHEST_SMALL_LEVEL))
    .flatMap((level) => tasksOf(problem, level, { tasksALevel: SMALL_TASKS_A_LEVEL, salt: "small-" }))
    .map((address) => ({ instance: problem.task(address), rule: address }))
    .sort((one, other) => one.instance.text().length - other.instance.text().length);
}

function* cutsOf({ instance, rule }: Failure): Generator<Candidate> {
  for (const smaller of instance.smaller()) yield { instance: smaller, rule };
}

/**
 * Looks for a smaller input that fails for the same cause: among other small tasks, and then by cutting
 * parts off. The caller has the clock, and ends the search through `isOutOfTime`.
 */
export async function shrink(submission: Submission, failure: Failure, isOutOfTime: () => boolean): Promise<Failure> {
  if (failure.cause === NOT_COMPILED) return failure;
  const tried = new Set<string>();

  async function firstFailing(candidates: Iterable<Candidate>, than: Failure): Promise<Failure | undefined> {
    const size = { text: than.instance.text(), remoteness: than.instance.remoteness() };
    for (const { instance, rule } of candidates) {
      if (isOutOfTime()) break;
      const text = instance.text();
      if (tried.has(text) || !isSmaller(instance, text, size)) continue;
      tried.add(text);
      const found = await attempt(submission, instance, rule);
      if (found?.cause === failure.cause) return found;
    }
    return undefined;
  }

  let smallest = (await firstFailing(smallTasks(submission.problem, failure.rule.level), failure)) ?? failure;
  // Cut down, a slow program's input would only end up at the very edge of the time limit.
  if (failure.cause === TIMED_OUT) return smallest;
  for (;;) {
    const smaller = await firstFailing(cutsOf(smallest), smallest);
    if (!smaller) return smallest;
    smallest = smaller;
  }
}
