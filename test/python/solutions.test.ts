import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { host } from "@test/host.ts";
import { describe, expect, test } from "vitest";

describe.each(catalogue.map((problem) => [problem.id, problem]))("the Python solution of %s", (id, problem) => {
  const file = `shared/src/problems/${id}/python/solution.py`;
  const [, highest] = /^# levels: 1-([1-5])\n/.exec(readFileSync(file, "utf8"));

  test.each(range(Number(highest)).map((index) => index + 1))("passes level %i", async (level) => {
    for (const seed of range(level < 4 ? 5 : 2)) {
      const task = problem.task(String(seed + 1), level);
      const answer = execFileSync("python3", [file], { input: task.text(), encoding: "utf8", maxBuffer: 2 ** 24 });
      expect(["correct", "unproven"]).toContain((await task.check(answer, host())).verdict);
    }
  });
});
