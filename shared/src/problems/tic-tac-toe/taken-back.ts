import type { GameStep } from "./methods/steps.ts";
import { cellAt } from "./rules.ts";
import type { Player } from "./types.ts";

/** The step that takes a move back. Outside the limits of alpha-beta a score is only a bound. */
export function takenBack(
  game: { columns: number },
  player: Player,
  cell: number,
  {
    score,
    isFinal,
    alpha = -Infinity,
    beta = Infinity,
  }: { score: number; isFinal: boolean; alpha?: number; beta?: number },
): Omit<Extract<GameStep, { type: "back" }>, "type"> {
  const bound = isFinal ? undefined : score <= alpha ? "most" : score >= beta ? "least" : undefined;
  return { player, at: cellAt(game, cell), score: score + 0, ...(bound && { bound }), isFinal, cost: 0 };
}
