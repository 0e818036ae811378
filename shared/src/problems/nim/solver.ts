import { type Integer, toBigAtLeast } from "../../kit/big/integer.ts";
import { runToEnd } from "../../kit/trace.ts";
import { formula } from "./methods/formula.ts";
import { gameOf, stallingMove } from "./rules.ts";
import type { Game, NimInput, NimMove, NimResult } from "./types.ts";

export function resultOf(game: Game, winningMove: NimMove | null): NimResult {
  if (winningMove) return { winning: true, move: winningMove };
  const move = stallingMove(game);
  // With no stones left, the opponent took the last one.
  return { winning: move === null && game.misere, move };
}

/**
 * Who wins a position of NIM, and by which move. Linear in the number of heaps.
 *
 * @example
 * solveNim({ heaps: [18n], maxTake: 3n, misere: true }); // { winning: true, move: { heap: 0, take: 1n } }
 */
export function solveNim(input: NimInput): NimResult {
  const game = gameOf(input);
  return resultOf(game, runToEnd(formula(game)).answer);
}

/**
 * The sum in binary without carries. It is 0 exactly when plain NIM on these heaps is lost.
 *
 * @example
 * nimSum([3n, 4n, 5n]); // 2n
 */
export function nimSum(heaps: readonly Integer[]): bigint {
  return heaps.reduce<bigint>((sum, heap, index) => sum ^ toBigAtLeast(0n, heap, `/heaps/${index}`), 0n);
}
