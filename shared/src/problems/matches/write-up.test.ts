// The worked examples and the exercises of the write-ups.
import { expect, test } from "vitest";
import { range } from "../../kit/range.ts";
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
