import { DIRECTIONS } from "../rules.ts";
import type { Mark } from "../types.ts";

/** Cells are numbered row by row. */
export type Game = { cells: Mark[]; columns: number; k: number };
export type Choice = { cell: number; score: number };

export function freeCells({ cells }: Game): number[] {
  const free: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === ".") free.push(cell);
  }
  return free;
}

/** How many more such marks follow a cell in one direction. */
function run(game: Game, cell: number, down: number, right: number): number {
  const column = (cell % game.columns) + right;
  const next = cell + down * game.columns + right;
  if (column < 0 || column >= game.columns) return 0;
  if (game.cells[next] !== game.cells[cell]) return 0;
  return 1 + run(game, next, down, right);
}

/** The score of the move just made, if it ends the game. */
export function finalScore(game: Game, cell: number): number | undefined {
  const left = freeCells(game).length;
  for (const [down, right] of DIRECTIONS) {
    const ahead = run(game, cell, down, right);
    const behind = run(game, cell, -down, -right);
    // The sooner a win, the more it is worth.
    if (behind + 1 + ahead >= game.k) return 1 + left;
  }
  return left === 0 ? 0 : undefined;
}
