// The worked examples and the exercises of the write-ups.
import { host } from "@test/host.ts";
import { expect, test } from "vitest";
import { FULL_LIMITS } from "../../kit/limits.ts";
import { range } from "../../kit/range.ts";
import { nim } from "./definition.ts";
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

test("misère changes the winner only among single stones, unless a move is limited", () => {
  const differs = (heaps, maxTake) =>
    solveNim({ heaps, maxTake }).winning !== solveNim({ heaps, maxTake, misere: true }).winning;
  for (const index of range(216)) {
    const heaps = [1, 6, 36].map((stride) => Math.floor(index / stride) % 6);
    expect(differs(heaps)).toBe(heaps.every((size) => size < 2));
  }
  expect(differs([17], 3)).toBe(true);
});

test("the text forms, the defaults and the reply are as described", async () => {
  const solve = async (source, options) => (await nim.read(source, FULL_LIMITS, options).solve(host())).json();
  const reply = { winning: true, move: { heap: 0, take: "1" } };
  expect(await solve('{"heaps": [18], "maxTake": 3, "misere": true}')).toEqual(reply);
  expect(await solve("maxTake: 3\nmisere: true\n18")).toEqual(reply);
  expect(await solve("18", { maxTake: "3", misere: true })).toEqual(reply);
  expect(await solve("9\n9")).toEqual({ ...reply, winning: false });
  expect(await solve("0")).toEqual({ winning: false, move: null });
  for (const [text, answer] of [
    ["3 2", "0 1"],
    ["1 2 3", "LOSE"],
    ["misere: true\n0", "WIN"],
  ]) {
    expect((await nim.read(text, FULL_LIMITS).check(answer, host())).verdict).toBe("correct");
  }
});
