import type { GameStep } from "./methods/steps.ts";
import { cellAt } from "./rules.ts";
import type { Player } from "./types.ts";

// This file stands outside `methods/` so that the listings leave it out.

interface Scored {
  score: number;
  isFinal: boolean;
  alpha?: number;
  beta?: number;
}

/** The step that takes a move back. Outside the limits of alpha-beta a score is only a bound. */
export function takenBack(
  game: { columns: number },
  player: Player,
  cell: number,
  { score, isFinal, alpha = -Infinity, beta = Infinity }: Scored,
): Omit<Extract<GameStep, { type: "back" }>, "type"> {
  const bound = isFinal ? undefined : score <= alpha ? "most" : score >= beta ? "least" : undefined;
  // Adding 0 turns the −0 of a negated draw into 0.
  return { player, at: cellAt(game, cell), score: score + 0, ...(bound && { bound }), isFinal, cost: 0 };
}
