import { readFileSync } from "node:fs";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { domecek } from "@test/command.ts";
import { expect, test } from "vitest";

test.each(catalogue.map(({ id }) => id))(
  "the Python solution of %s passes the judge at the levels that it claims",
  async (id) => {
    const file = `shared/src/problems/${id}/python/solution.py`;
    const [, levels] = /^# levels: (1-[1-5])\n/.exec(readFileSync(file, "utf8"));
    // A generous limit: this test is about right answers, not speed.
    const { output, errors, code } = await domecek([
      "judge",
      id,
      "--levels",
      levels,
      "--time-limit",
      "120",
      "--",
      "python3",
      file,
    ]);
    expect({ code, errors, output }).toEqual({
      code: 0,
      errors: "",
      output: expect.stringContaining("All tasks passed."),
    });
    expect(output.match(/5\/5 ✓/g)).toHaveLength(Number(levels.at(-1)));
  },
  400_000,
);
