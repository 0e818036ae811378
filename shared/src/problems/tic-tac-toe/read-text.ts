import { excerpt } from "../../kit/coded.ts";
import { InputError } from "../../kit/errors.ts";
import type { TextReading } from "../../kit/problem/spec.ts";
import { readEachRow } from "../../kit/text/each-row.ts";
import { skipHeadings } from "../../kit/text/headings.ts";
import { cellsOf, type Row, type Sheet } from "../../kit/text/sheet.ts";
import type { TicTacToeAnswer, TicTacToeErrors } from "./types.ts";

const NO_MARK = /[^xo._-]/giu;

/** Word processors turn three dots into an ellipsis. */
function plain(cell: string): string {
  return cell.replaceAll("…", "...").replace(/\s/g, "");
}

/** A row with a slip of the finger in it is still a row, and must not vanish as a title. */
function isMostlyMarks(cell: string): boolean {
  const written = plain(cell);
  return written !== "" && 2 * written.replace(NO_MARK, "").length >= written.length;
}

function readRow({ cells, line }: Row): string {
  // A spreadsheet drops blank cells at the end of a row, so a blank can't stand for a free cell.
  if (cells.includes("")) throw new InputError<TicTacToeErrors>("malformed", { code: "blank-cell", params: {}, line });
  const written = plain(cells.join(""));
  const mark = written.match(NO_MARK)?.[0];
  if (mark)
    throw new InputError<TicTacToeErrors>("malformed", { code: "bad-mark", params: { mark: excerpt(mark) }, line });
  return written.toUpperCase().replace(/[-_]/g, ".");
}

export function readBoardText(sheet: Sheet): TextReading {
  const { rows, notes } = skipHeadings(sheet.rows, isMostlyMarks);
  return { fields: { board: readEachRow(rows, readRow) }, notes, lines: { "/board": rows.map(({ line }) => line) } };
}

export function readMove(text: string): TicTacToeAnswer | undefined {
  const written = cellsOf(text).join(" ").toUpperCase();
  if (written === "DRAW") return { status: "drawn" };
  if (written === "X" || written === "O") return { status: "won", winner: written };
  const [, row, column] = /^[([]?(-?\d{1,9}) (-?\d{1,9})[)\]]?$/.exec(written) ?? [];
  return row === undefined ? undefined : { status: "playing", move: [Number(row), Number(column)] };
}
