import { runToEnd } from "../../kit/trace.ts";
import { formula } from "./methods/formula.ts";
import { gameOf, stallingTake } from "./rules.ts";
import type { Game, MatchesInput, MatchesResult, Pair } from "./types.ts";

export function resultOf(game: Game, winningTake: Pair | null): MatchesResult {
  const take = winningTake ?? stallingTake(game);
  return { winning: winningTake !== null, move: take && { take } };
}

/**
 * Who wins the game of two piles, and by which move. Exact for piles of any size, with no table:
 * a few divisions and at most three integer square roots.
 *
 * @example
 * solveMatches({ piles: [7n, 9n], rule: "exactly", k: 3n }); // { winning: true, move: { take: [0n, 3n] } }
 */
export function solveMatches(input: MatchesInput): MatchesResult {
  const game = gameOf(input);
  return resultOf(game, runToEnd(formula(game)).answer);
}
