// What holds for every problem in the catalogue.
import { createHash } from "node:crypto";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { LANGUAGES } from "@domecek/shared/kit/language.ts";
import { FREE_LIMITS, FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { toSvg } from "@domecek/shared/kit/picture/serialize.ts";
import { LEVELS } from "@domecek/shared/kit/problem/spec.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { say } from "@domecek/shared/kit/sentences.ts";
import { readJson } from "@domecek/shared/kit/text/json.ts";
import { host, refusal } from "@test/host.ts";
import { describe, expect, test } from "vitest";

const ACCEPTED = ["correct", "unproven"];
const seedsOf = (level) => range(level < 4 ? 6 : 2).map(String);

test("ids and table names are unique", () => {
  const names = catalogue.flatMap(({ id, tableBuilders }) => [id, ...Object.keys(tableBuilders)]);
  expect(new Set(names).size).toBe(names.length);
});

describe.each(catalogue.map((problem) => [problem.id, problem]))("%s", (id, problem) => {
  const example = () => problem.read(problem.example, FREE_LIMITS);

  test("its example solves as documented, and check accepts that in both forms", async () => {
    const solution = await example().solve(host());
    expect(problem.schemasUnder(FULL_LIMITS).result.parse(solution.json())).toEqual(solution.json());
    for (const answer of [solution.json(), solution.text(), problem.exampleAnswer]) {
      expect((await example().check(answer, host())).verdict).toBe("correct");
    }
  });

  test.each([[42], [null], [[]], [{}], ['"unclosed'], ["{"]])(
    "the answer %j is wrong, not an error",
    async (answer) => {
      expect((await example().check(answer, host())).verdict).toBe("wrong");
    },
  );

  test.each(problem.methods)("%s traces the example to its end, with a sentence for each step", async (method) => {
    const { steps, finished, truncated, operations } = await example().trace(method, host());
    expect({ finished, truncated }).toEqual({ finished: true, truncated: false });
    expect(operations).toBe(steps.reduce((sum, { cost = 1 }) => sum + cost, 0));
    for (const language of LANGUAGES) {
      const sentences = steps.map((step) => say({ code: step.type, params: step }, problem.messages[language].steps));
      expect(sentences.join("\n")).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  test("every method and limit has a name in every language", () => {
    const ownLimits = Object.keys(problem.limitsUnder(FULL_LIMITS)).filter((name) => !(name in FULL_LIMITS.common));
    for (const language of LANGUAGES) {
      expect(Object.keys(problem.messages[language].methods)).toEqual(problem.methods);
      expect(Object.keys(problem.messages[language].limits)).toEqual(expect.arrayContaining(ownLimits));
    }
  });

  test("an unknown field is refused by name", () => {
    const read = () => problem.read({ ...problem.example, colour: 1 }, FULL_LIMITS);
    expect(refusal(read)).toMatchObject({ kind: "invalid", code: "unknown-field", pointer: "/colour" });
  });

  test("its picture shows the solution only when asked", async () => {
    const [plain, solved] = [await example().picture(), await example().picture(host())].map((picture) =>
      toSvg(picture, "title", "light"),
    );
    expect(solved).not.toBe(plain);
    expect(plain + solved).not.toMatch(/NaN|undefined|var\(/);
  });

  test.each(LEVELS)("tasks of level %i round-trip through text, and fit a check with their result", async (level) => {
    for (const seed of seedsOf(level)) {
      const task = problem.task(seed, level);
      const fromText = problem.read(task.text(), FULL_LIMITS);
      expect(fromText.text()).toBe(task.text());
      expect(task.text()).not.toMatch(/\d{4000}/);
      const solution = await fromText.solve(host());
      const body = JSON.stringify({ input: task.json(), answer: solution.json() });
      expect(Buffer.byteLength(body)).toBeLessThanOrEqual(FULL_LIMITS.common.bodyBytes);
      const { input, answer } = readJson(body, FULL_LIMITS.common);
      const fromJson = problem.read(input, FULL_LIMITS);
      expect(JSON.stringify((await fromJson.solve(host())).json())).toBe(JSON.stringify(answer));
      expect(ACCEPTED).toContain((await fromJson.check(answer, host())).verdict);
      expect(ACCEPTED).toContain((await fromJson.check(solution.text(), host())).verdict);
    }
  });

  test("a seed gives the task that it gave when it was released", async () => {
    const lines = range(problem.taskVersions).flatMap((index) =>
      LEVELS.map((level) => {
        const texts = seedsOf(level).map((seed) => problem.task(seed, level, index + 1).text());
        expect(new Set(texts).size).toBeGreaterThan(1);
        return `version ${index + 1} level ${level} ${createHash("sha256").update(texts.join("\0")).digest("hex")}\n`;
      }),
    );
    await expect(lines.join("")).toMatchFileSnapshot(`../shared/src/problems/${id}/tasks.snapshot.txt`);
  });
});
