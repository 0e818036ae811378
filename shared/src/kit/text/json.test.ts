import { expect, test } from "vitest";
import { FULL_LIMITS } from "../limits.ts";
import { readJson } from "./json.ts";

test("strings and keys that begin with U+0000 come back as they were, beside a long integer", () => {
  const strings = { "\0key": "\0", digits: "\u000012345678901234567890", twice: ["\0\0x"] };
  const text = JSON.stringify(strings).replace("{", '{"long": 12345678901234567890, ');
  expect(readJson(text, FULL_LIMITS.common)).toEqual({ long: 12345678901234567890n, ...strings });
});
