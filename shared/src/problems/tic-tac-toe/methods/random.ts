import type { Steps } from "../../../kit/trace.ts";
import { cellAt } from "../rules.ts";
import type { Game } from "./game.ts";
import type { GameStep } from "./steps.ts";

export const MULTIPLIER = 48_271;
export const MODULUS = 2 ** 31 - 1;

/** The seed is from 1 to MODULUS - 1. */
export function* random(game: Game, seed: number): Steps<GameStep, number> {
  let number = seed;
  while (true) {
    number = (number * MULTIPLIER) % MODULUS;
    const cell = number % game.cells.length;
    yield { type: "draw", number, cells: game.cells.length, at: cellAt(game, cell), isFree: game.cells[cell] === "." };
    if (game.cells[cell] === ".") return cell;
  }
}
