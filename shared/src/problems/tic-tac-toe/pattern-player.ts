import type { Random } from "../../kit/random.ts";
import { freeCells, type Position } from "./rules.ts";
import { windowCells } from "./windows.ts";

/** What a window that only one player is in is worth, by how many marks it lacks: 1, 2, 3, or more. */
const OWN = [1e9, 15_000, 800, 35];
const OPPONENTS = [1e7, 1800, 400, 15];
const EMPTY = 7;

/** Looks one move ahead: takes the cell whose windows are worth the most, and any of several such. */
export function patternMove(position: Position, random: Random): number {
  const { cells, k, turn } = position;
  const windows = windowCells(position);
  const scores = new Float64Array(cells.length);
  for (let start = 0; start < windows.length; start += k) {
    const window = windows.subarray(start, start + k);
    const own = window.reduce((sum, cell) => sum + Number(cells[cell] === turn), 0);
    const lacking = window.reduce((sum, cell) => sum + Number(cells[cell] === "."), 0);
    if (own > 0 && own + lacking < k) continue;
    const worth = lacking === k ? EMPTY : (own > 0 ? OWN : OPPONENTS)[Math.min(lacking, 4) - 1];
    for (const cell of window) scores[cell] += worth;
  }
  const free = freeCells(position);
  const best = Math.max(...free.map((cell) => scores[cell]));
  return random.pick(free.filter((cell) => scores[cell] === best));
}
