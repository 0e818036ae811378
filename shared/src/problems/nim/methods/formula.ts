import type { Steps } from "../../../kit/trace.ts";
import type { Game, NimMove } from "../types.ts";
import type { FormulaStep } from "./steps.ts";

/** The winning move, or null if there is none. */
export function* formula(game: Game): Steps<FormulaStep, NimMove | null> {
  const { heaps, maxTake, misere } = game;
  const values = [...heaps];
  let sum = 0n;
  for (const [heap, size] of heaps.entries()) {
    if (maxTake) {
      values[heap] = size % (maxTake + 1n);
      yield { type: "remainder", heap, size, modulus: maxTake + 1n, value: values[heap], cost: 0 };
    }
    sum ^= values[heap];
    yield { type: "add", heap, value: values[heap], sum };
  }

  if (misere && values.filter((v) => v > 1n).length <= 1) {
    return yield* endgame(game, values);
  }
  // With a sum of 0, no heap can shrink to its goal.
  const heap = values.findIndex((v) => (v ^ sum) < v);
  if (heap < 0) return null;
  const goal = values[heap] ^ sum;
  yield { type: "balance", heap, value: values[heap], goal, cost: 0 };
  return { heap, take: values[heap] - goal };
}

/** Misère: leave an odd number of 1s. */
function* endgame({ heaps, maxTake }: Game, values: bigint[]): Steps<FormulaStep, NimMove | null> {
  let heap = values.findIndex((v) => v > 1n);
  if (heap < 0) heap = values.indexOf(1n);
  if (heap < 0) heap = heaps.findIndex((size) => size > 0n);
  if (heap < 0) return null;
  const ones = values.filter((v, i) => v === 1n && i !== heap);
  const goal = ones.length % 2 === 0 ? 1n : 0n;
  yield { type: "endgame", heap, ones: ones.length, goal, cost: 0 };
  const take = values[heap] - goal;
  // Taking the most turns a remainder of 0 into 1.
  if (take < 0n && maxTake) return { heap, take: maxTake };
  return take > 0n ? { heap, take } : null;
}
