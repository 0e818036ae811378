import { squareRoot } from "../../../kit/big/arithmetic.ts";
import type { Steps } from "../../../kit/trace.ts";
import type { Pair } from "../types.ts";
import type { FormulaStep } from "./steps.ts";

/** Wythoff's game on piles with low ≤ high. */
export function* wythoff(low: bigint, high: bigint): Steps<FormulaStep, Pair | null> {
  const gap = high - low;
  const goal = timesPhi(gap);
  yield { type: "diagonal", gap, low, lost: [goal, goal + gap] };
  if (low === goal) return null;
  if (low > goal) return [low - goal, low - goal];

  // n pairs begin at `low` or below.
  const n = timesPhi(low + 1n) - (low + 1n);
  const partner = timesPhi(n) === low ? low + n : n;
  yield { type: "partner", low, partner };
  return [0n, high - partner];
}

/** ⌊nφ⌋ for φ = (1 + √5) / 2, in integers only. */
export function timesPhi(n: bigint): bigint {
  return (n + squareRoot(5n * n * n)) / 2n;
}
