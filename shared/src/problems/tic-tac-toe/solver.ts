import { Budget } from "../../kit/budget.ts";
import { range } from "../../kit/range.ts";
import { Analyst } from "./engine/analyst.ts";
import { cellAt, endingOf, freeCells, type Position, positionOf } from "./rules.ts";
import type { Playing, TicTacToeInput, TicTacToeResult, Value } from "./types.ts";

export interface SearchOptions {
  /** Bounds the search by counted work. By default `new Budget("normal")`, about 200 ms. */
  budget?: Budget;
}

function valuesOf(position: Position, analyst: Analyst, best: number, value: Value, work: number): Playing["values"] {
  const { rows, columns, cells } = position;
  const each = work / freeCells(position).length;
  const valueAt = (cell: number): Value | null => {
    if (cells[cell] !== ".") return null;
    return value === "loss" || (cell === best && value !== "unknown") ? value : analyst.valueOfMove(cell, each);
  };
  return range(rows).map((row) => range(columns).map((column) => valueAt(row * columns + column)));
}

/**
 * How the game has ended, or the best move found and the position's value as far as it is proven.
 * With up to nine free cells play is perfect at any effort: it wins soonest and loses latest.
 *
 * @example
 * solveTicTacToe({ board: ["XX.", "OO.", "..."] });
 * // { status: "playing", turn: "X", move: [0, 2], value: "win", within: 1, effort: "normal" }
 */
export function solveTicTacToe(input: TicTacToeInput, { budget = new Budget() }: SearchOptions = {}): TicTacToeResult {
  const position = positionOf(input);
  const ending = endingOf(position);
  if (ending) return ending;
  const analyst = new Analyst(position, budget);
  const work = budget.left;
  const { value, move, within } = analyst.choose(work);
  return {
    status: "playing",
    turn: position.turn,
    move: cellAt(position, move),
    value,
    ...(within && { within }),
    // The move doesn't depend on whether values are wanted, so they get work of their own.
    ...(input.values && { values: valuesOf(position, analyst, move, value, work / 2) }),
    effort: budget.effort,
  };
}
