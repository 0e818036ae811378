import type { Steps } from "../../../kit/trace.ts";
import { cellAt, other } from "../rules.ts";
import { takenBack } from "../taken-back.ts";
import type { Player } from "../types.ts";
import { type Choice, finalScore, freeCells, type Game } from "./game.ts";
import type { GameStep } from "./steps.ts";

export function* minimax(game: Game, player: Player): Steps<GameStep, Choice> {
  let best = { cell: -1, score: -Infinity };
  for (const cell of freeCells(game)) {
    game.cells[cell] = player;
    yield { type: "try", player, at: cellAt(game, cell) };
    const final = finalScore(game, cell);
    let score = final;
    if (score === undefined) {
      const reply = yield* minimax(game, other(player));
      score = -reply.score;
    }
    game.cells[cell] = ".";
    yield { type: "back", ...takenBack(game, player, cell, { score, isFinal: final !== undefined }) };
    if (score > best.score) best = { cell, score };
  }
  return best;
}
