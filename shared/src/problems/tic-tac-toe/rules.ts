import { InputError } from "../../kit/errors.ts";
import type { Cell, Ending, Mark, Player, TicTacToeErrors, TicTacToeInput } from "./types.ts";

/** A valid position. Cells are numbered row by row. */
export interface Position {
  rows: number;
  columns: number;
  k: number;
  cells: readonly Mark[];
  turn: Player;
}

export const LEAST_SIDE = 3;

// biome-ignore format: right, down, and the two diagonals
export const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]] as const;

const MARKS = new Map<string, Mark>([
  ["X", "X"],
  ["x", "X"],
  ["O", "O"],
  ["o", "O"],
  [".", "."],
  ["-", "."],
  ["_", "."],
]);

export function other(player: Player): Player {
  return player === "X" ? "O" : "X";
}

export function cellAt({ columns }: Pick<Position, "columns">, index: number): Cell {
  return [Math.floor(index / columns), index % columns];
}

/** The number of a cell, or -1 for one off the board. */
export function indexAt({ rows, columns }: Position, row: number, column: number): number {
  return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : -1;
}

export function freeCells({ cells }: Position): number[] {
  return [...cells.keys()].filter((index) => cells[index] === ".");
}

export function afterMove(position: Position, index: number): Position {
  return { ...position, cells: position.cells.with(index, position.turn), turn: other(position.turn) };
}

/** The first run of k or more of a player's marks, whole. */
export function lineOf(position: Position, player: Player): Cell[] | undefined {
  const { cells, k } = position;
  for (let index = cells.indexOf(player); index >= 0; index = cells.indexOf(player, index + 1)) {
    const [row, column] = cellAt(position, index);
    for (const [down, right] of DIRECTIONS) {
      let length = 1;
      while (cells[indexAt(position, row + length * down, column + length * right)] === player) length++;
      if (length >= k) return Array.from({ length }, (_, step): Cell => [row + step * down, column + step * right]);
    }
  }
  return undefined;
}

/** How the game has ended, if it has. A line comes before a full board, as the last cell may make one. */
export function endingOf(position: Position): Ending | undefined {
  for (const winner of ["X", "O"] as const) {
    const line = lineOf(position, winner);
    if (line) return { status: "won", winner, line };
  }
  return position.cells.includes(".") ? undefined : { status: "drawn" };
}

function marksOf(board: readonly string[]): Mark[] {
  return board.flatMap((row, index) => {
    const pointer = `/board/${index}`;
    const marks = [...row].map((written) => {
      const mark = MARKS.get(written);
      if (mark) return mark;
      throw new InputError<TicTacToeErrors>("invalid", { code: "bad-mark", params: { mark: written }, pointer });
    });
    if (marks.length === board[0].length) return marks;
    const params = { length: marks.length, expected: board[0].length };
    throw new InputError<TicTacToeErrors>("invalid", { code: "ragged-board", params, pointer });
  });
}

function defaultK(rows: number, columns: number): number {
  return Math.min(5, rows, columns);
}

/** Reads an input, and throws unless a game could look like this. */
export function positionOf({ board, k: givenK, turn = "X" }: TicTacToeInput): Position {
  const [cells, rows, columns] = [marksOf(board), board.length, board[0]?.length ?? 0];
  const pointer = "/board";
  if (Math.min(rows, columns) < LEAST_SIDE) {
    throw new InputError<TicTacToeErrors>("invalid", { code: "small-board", params: {}, pointer });
  }
  const [k, most] = [givenK ?? defaultK(rows, columns), Math.max(rows, columns)];
  if (!Number.isInteger(k) || k < 1 || k > most) {
    throw new InputError<TicTacToeErrors>("invalid", { code: "bad-k", params: { most }, pointer: "/k" });
  }
  if (turn !== "X" && turn !== "O") {
    throw new InputError("invalid", { code: "not-allowed", params: { allowed: ["X", "O"] }, pointer: "/turn" });
  }
  const [crosses, noughts] = ["X", "O"].map((player) => cells.filter((mark) => mark === player).length);
  if (Math.abs(crosses - noughts) > 1) {
    throw new InputError<TicTacToeErrors>("invalid", { code: "uneven-counts", params: { crosses, noughts }, pointer });
  }
  const position: Position = {
    rows,
    columns,
    k,
    cells,
    turn: crosses === noughts ? turn : crosses < noughts ? "X" : "O",
  };
  if (lineOf(position, "X") && lineOf(position, "O")) {
    throw new InputError<TicTacToeErrors>("invalid", { code: "two-winners", params: {}, pointer });
  }
  return position;
}

export function inputOf({ rows, columns, k, cells, turn }: Position): TicTacToeInput {
  const board = Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(""));
  return { board, k, turn };
}
