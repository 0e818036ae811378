// The worked examples and the exercises of the write-ups.
import { host } from "@test/host.ts";
import { expect, test } from "vitest";
import { FULL_LIMITS } from "../../kit/limits.ts";
import { range } from "../../kit/range.ts";
import { matches } from "./definition.ts";
import { solveMatches } from "./index.ts";

const isLost = (piles, rule, k) => !solveMatches({ piles, rule, k }).winning;

test("taking exactly three, (20, 14) is lost and (20, 16) is won from the second pile", () => {
  expect(isLost([20, 14], "exactly", 3)).toBe(true);
  expect(solveMatches({ piles: [20, 16], k: 3 })).toEqual({ winning: true, move: { take: [0n, 3n] } });
});

test("(10, 15) has three winning moves in Wythoff's game", () => {
  const reached = range(16).flatMap((t) => [
    [10 - t, 15],
    [10, 15 - t],
    [10 - t, 15 - t],
  ]);
  expect(reached.filter((piles) => piles[0] >= 0 && isLost(piles, "any"))).toEqual([
    [9, 15],
    [8, 13],
    [10, 6],
  ]);
});

test("taking up to two, the lost positions are those whose sum is divisible by 3", () => {
  for (const a of range(12)) for (const b of range(12)) expect(isLost([a, b], "up-to", 2)).toBe((a + b) % 3 === 0);
});

test("twice the matches make the table try about eight times the moves", async () => {
  const traceOn = (size) => matches.read({ piles: [size, size], rule: "any" }, FULL_LIMITS).trace("table", host());
  const [small, large] = await Promise.all([64, 128].map(traceOn));
  expect(Math.round(large.operations / small.operations)).toBe(8);
});

test("the text forms, the defaults and the reply are as described", async () => {
  const solve = async (source, options) => (await matches.read(source, FULL_LIMITS, options).solve(host())).json();
  const reply = { winning: true, move: { take: ["0", "3"] } };
  expect(await solve('{"piles": [7, 9], "rule": "exactly", "k": 3}')).toEqual(reply);
  expect(await solve("k: 3\n7 9")).toEqual(reply);
  expect(await solve("7\n9", { k: "3" })).toEqual(reply);
  expect(await solve("4 2")).toEqual({ winning: false, move: { take: ["1", "0"] } });
  expect(await solve("rule: any\n0 0")).toEqual({ winning: false, move: null });
  for (const [text, answer] of [
    ["k: 3\n7 9", "0 3"],
    ["rule: up-to\nk: 2\n4 5", "LOSE"],
  ]) {
    expect((await matches.read(text, FULL_LIMITS).check(answer, host())).verdict).toBe("correct");
  }
});
