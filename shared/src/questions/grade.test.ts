import { loadTable } from "@test/host.ts";
import { fairTask, firstVersionTask, modelAnswer } from "@test/tasks.ts";
import { describe, expect, test } from "vitest";
import { catalogue, findProblem } from "../catalogue.ts";
import { Budget, EFFORTS } from "../kit/budget.ts";
import { LANGUAGES } from "../kit/language.ts";
import { FULL_LIMITS } from "../kit/limits.ts";
import { answer } from "./answer.ts";

async function grade(problem, task, given, more = {}) {
  const question = { verb: "grade", task: task.address, answer: given, language: "en", ...more };
  return (await answer(problem, question, { limits: FULL_LIMITS, loadTable })).reply;
}

describe.each(catalogue.map((problem) => [problem.id, problem]))("%s", (_, problem) => {
  const task = fairTask(problem, 1, 1);

  test.each([
    ["no output", () => " \n", /no output/],
    ["a prompt", (model) => `Numbers: ${model}`, /“Numbers:”.*prompt.*input\(\)/],
    ["a prompt before a wrong answer", () => "Čísla? 0", /“Čísla\?”.*prompt/],
    ["a label with a sign", (model) => `GCD = ${model}`, /label “GCD =”/],
    ["a label of words", (model) => `The answer is ${model}`, /label “The answer is”/],
    ["a line before", (model) => `Solving now\n${model}`, /label “Solving now”/],
    ["a line after", (model) => `${model}Done\n`, /label “Done”/],
  ])("%s is named as such", async (_, outputOf, sentence) => {
    const output = outputOf(await modelAnswer(task));
    const reply = await grade(problem, task, output);
    expect(reply).toMatchObject({ passed: false, verdict: "wrong", fault: { code: "unreadable-answer" } });
    expect(reply.detail).toMatch(sentence);
    const details = await Promise.all(LANGUAGES.map((language) => grade(problem, task, output, { language })));
    expect(new Set(details.map(({ detail }) => detail)).size).toBe(LANGUAGES.length);
  });

  test("the answer passes as a printed list too", async () => {
    const items = (await modelAnswer(task)).trim().split(/\s+/);
    expect((await grade(problem, task, `['${items.join("', '")}']\n`)).passed).toBe(true);
  });
});

test("a list that can't be the answer is named as a list, and one that can gets its own fault", async () => {
  const problem = findProblem("gcd");
  const task = fairTask(problem, 1, 1);
  expect((await grade(problem, task, "[21, 3]")).detail).toMatch(/printed list.*print\(\*/);
  expect((await grade(problem, task, "[1000003]")).fault.code).not.toBe("unreadable-answer");
});

test("a lone heap that is counted from 1 is told its number", async () => {
  const problem = findProblem("nim");
  const task = fairTask(problem, 1, 1);
  expect(task.json().heaps).toHaveLength(1);
  expect((await grade(problem, task, "1 1")).detail).toContain("a lone heap is heap 0");
});

test("a wrong answer made of words is not taken for a label", async () => {
  const problem = findProblem("permutation");
  const task = firstVersionTask(problem, 1, 1);
  const reversed = (await modelAnswer(task)).trim().split(" ").reverse().join(" ");
  expect((await grade(problem, task, reversed)).fault.code).toBe("wrong-item");
});

describe("version 1 is marked at the ceiling, whatever effort is asked for", () => {
  const marksOf = (problem, task, given) =>
    Promise.all(EFFORTS.map(async (effort) => grade(problem, task, given, { effort })));
  const foundAt = async (task, effort) => (await task.solve({ loadTable, budget: new Budget(effort) })).json().moves;

  test("63 moves fail on a 15-puzzle whose best is 59", async () => {
    const problem = findProblem("sliding-puzzle");
    const task = firstVersionTask(problem, 124, 5);
    const best = await foundAt(task, "high");
    expect(best).toHaveLength(59);
    const opposite = { U: "D", D: "U", L: "R", R: "L" }[best[0]];
    const marks = await marksOf(problem, task, [best[0], opposite, best[0], opposite, ...best].join(""));
    expect(marks).toMatchObject(EFFORTS.map(() => ({ passed: false, verdict: "not-optimal" })));
    const quick = await foundAt(task, "normal");
    expect((await grade(problem, task, quick.join(""))).passed).toBe(quick.length === 59);
  });

  test("one answer to a shuffled tower gets one mark", async () => {
    const problem = findProblem("chain-puzzle");
    const task = firstVersionTask(problem, 1, 5);
    const given = (await foundAt(task, "normal")).join(" ");
    const [normal, high] = await Promise.all(
      ["normal", "high"].map((effort) => grade(problem, task, given, { effort })),
    );
    expect(normal).toEqual(high);
  });
});
