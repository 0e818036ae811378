import { refusal } from "@test/host.ts";
import { expect, test } from "vitest";
import { readIntegerList } from "./integer-list.ts";
import { readSheet } from "./sheet.ts";

const read = (text) => readIntegerList(readSheet(text), "numbers");

test.each([
  ["12 −18", ["12", "-18"]],
  ["12, 180", ["12", "180"]],
  ["size\n12\n18.0\n", ["12", "18"]],
  ["My numbers\nx;y\n1 071;462", ["1071", "462"]],
])("reads %j", (text, numbers) => {
  expect(read(text).fields).toEqual({ numbers });
});

test.each([
  ["1,250\n462", "ambiguous-number", 1],
  ["462\n1 250", "ambiguous-number", 2],
  ["12,0\n18,0", "ambiguous-number", 1],
  ["3\n10 20 30", "not-a-list", 2],
  ["id,size\n1,12\n2,18", "not-a-list", 3],
  ["size\nabout 12\n18\n30", "not-an-integer", 2],
  ["size\n#DIV/0!\n18\n30", "not-an-integer", 2],
  ["12\nx8", "not-an-integer", 2],
])("refuses %j as %s", (text, code, line) => {
  expect(refusal(() => read(text))).toMatchObject({ kind: "malformed", code, line });
});
