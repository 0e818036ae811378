import { type AnyNote, excerpt, type Note } from "../../kit/coded.ts";
import { InputError } from "../../kit/errors.ts";
import { canonicalLabel, type Label } from "../../kit/label.ts";
import { MAX_HEADING_ROWS, skipListHeadings, skippedRow } from "../../kit/text/headings.ts";
import { integerIn, isInteger } from "../../kit/text/integers.ts";
import type { Row } from "../../kit/text/sheet.ts";
import type { PermutationErrors, PermutationNotes } from "./types.ts";

export interface ItemList {
  labels: Label[];
  lines: number[];
  notes: AnyNote[];
}

/** No heading consists of these alone. */
const isPlainlyData = (cell: string): boolean => /^[+-]?\p{N}/u.test(cell) || [...cell].length === 1;

/** A spreadsheet writes 10 as 10.0, which would sort as text. In quotes it is text. */
function labelsOf(rows: readonly Row[]): Label[] {
  const cells = rows.flatMap((row) => row.cells);
  const areIntegers = cells.every(isInteger) && !rows.some(({ text }) => text.includes('"'));
  return cells.map((cell) => canonicalLabel((areIntegers && /[.,]/.test(cell) && integerIn(cell)) || cell));
}

/** In `[3, 1, 2]` the brackets would pass for parts of two items, and `(1 2 3)` may mean a cycle. */
function refuseBrackets(rows: readonly Row[]): void {
  const cells = rows.flatMap((row) => row.cells);
  const isOpened = /^[[({][^\])}]*$/.test(cells[0] ?? "") && !rows[0].text.includes(`"${cells[0]}"`);
  if (isOpened && /[\])}]$/.test(cells[cells.length - 1])) {
    throw new InputError<PermutationErrors>("malformed", { code: "bracketed", params: {}, line: rows[0].line });
  }
}

export function listOf(rows: readonly Row[], notes: AnyNote[] = []): ItemList {
  refuseBrackets(rows);
  const gap = rows.find(({ cells }) => cells.includes(""));
  if (gap) throw new InputError("malformed", { code: "empty-cell", params: {}, line: gap.line });
  const lines = rows.flatMap(({ cells, line }) => cells.map(() => line));
  return { labels: labelsOf(rows), lines, notes };
}

/** Items may be words too, so a title must look unlike the line under it. */
function isTitleOver(title: Row, data: Row): boolean {
  const isProse = title.separator === " " && /\p{L}{3}/u.test(title.text);
  return isProse && data.cells.length > 1 && (title.cells.length === 1 || data.separator !== " ");
}

/** Reads the items from one line or from one column, under any headings. */
export function readItems(all: Row[]): ItemList {
  const hasPlainData = all.at(-1)?.cells.every(isPlainlyData) ?? true;
  const isColumn = (rows: readonly Row[]): boolean => rows.every(({ cells }) => cells.length === 1);
  // In a column of words, a short last one doesn't make the others headings.
  const mayBeWords = isColumn(all) && all.filter(({ cells }) => !isPlainlyData(cells[0])).length * 2 > all.length;
  const { rows, notes } = hasPlainData && !mayBeWords ? skipListHeadings(all, isPlainlyData) : { rows: all, notes: [] };
  if (rows.length === 1) return listOf(rows, notes);
  if (isColumn(rows)) {
    const [{ cells, line }] = rows;
    const params = { first: excerpt(cells[0]), length: rows.length };
    const column: Note<PermutationNotes> = { code: "read-as-column", params, line };
    return listOf(rows, [...notes, column]);
  }
  const [above, last] = [rows.slice(0, -1), rows[rows.length - 1]];
  if (above.length <= MAX_HEADING_ROWS && above.every((row) => isTitleOver(row, last))) {
    return listOf([last], [...notes, ...above.map((row) => skippedRow("skipped-title", row))]);
  }
  throw new InputError<PermutationErrors>("malformed", { code: "items-on-many-lines", params: {}, line: rows[1].line });
}
