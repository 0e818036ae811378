// The worked examples and the exercises of the write-ups.
import { expect, test } from "vitest";
import { range } from "../../kit/range.ts";
import { nimSum, solveNim } from "./index.ts";

test("the nim-sums that the text quotes", () => {
  expect(
    [
      [3, 4, 5],
      [10, 20, 30],
      [3, 5, 7],
    ].map(nimSum),
  ).toEqual([2n, 0n, 1n]);
});

test("on 1, 1 and 4 the normal game takes four stones, and misère three", () => {
  expect([false, true].map((misere) => solveNim({ heaps: [1, 1, 4], misere }).move.take)).toEqual([4n, 3n]);
});

test("when the last stone wins, the lecture's game is lost on multiples of 4", () => {
  expect(range(13).filter((stones) => !solveNim({ heaps: [stones], maxTake: 3 }).winning)).toEqual([0, 4, 8, 12]);
});

test("taking 1, 3 or 4, the lost sizes leave 0 or 2 modulo 7", () => {
  const wins = [];
  for (const n of range(50)) wins.push([1, 3, 4].some((take) => take <= n && !wins[n - take]));
  expect(wins).toEqual(range(50).map((n) => ![0, 2].includes(n % 7)));
});
