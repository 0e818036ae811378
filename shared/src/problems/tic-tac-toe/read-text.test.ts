import { refusal } from "@test/host.ts";
import { expect, test } from "vitest";
import { FULL_LIMITS } from "../../kit/limits.ts";
import { ticTacToe } from "./definition.ts";
import { readMove } from "./read-text.ts";

const read = (source) => ticTacToe.read(source, FULL_LIMITS);

test.each([
  ["X.O\n...\n.X.", []],
  ["x - o\r\n_ _ _\r\n- x -\r\n", []],
  ["X;.;O\n.;.;.\n.;X;.", []],
  ["X.O\n…\n.X.", []],
  ["My game\na,b,c\nX,-,O\n-,-,-\n-,X,-", ["skipped-title", "skipped-header"]],
])("%j is read as the clean text", (text, notes) => {
  expect(read(text).json()).toEqual({ board: ["X.O", "...", ".X."] });
  expect(read(text).notes.map(({ code }) => code)).toEqual(notes);
});

test.each([
  ["XQ..\n....\n....\n....", "bad-mark", 1],
  ["X..\n.0.\n...", "bad-mark", 2],
  ["X,,O\n.,.,.\n.,.,.", "blank-cell", 1],
  ["k: 3\nX..\n..\n...", "ragged-board", 3],
  ["...\n...\n...\nk: 7", "bad-k", 4],
  [`...\n${".".repeat(20)}\n...`, "over-limit", 2],
])("%j is refused with its line", (text, code, line) => {
  expect(refusal(() => read(text))).toMatchObject({ code, line });
});

test.each([
  ["2 1", { status: "playing", move: [2, 1] }],
  ["(2, 1)\n", { status: "playing", move: [2, 1] }],
  ["o", { status: "won", winner: "O" }],
  ["Draw", { status: "drawn" }],
  ["2", undefined],
  ["2 1 0", undefined],
])("the answer %j is read", (text, answer) => {
  expect(readMove(text)).toEqual(answer);
});
