import { excerpt } from "../coded.ts";
import { InputError } from "../errors.ts";
import type { Row } from "./sheet.ts";

/** Spreadsheets write 12 as 12.0 or 12,00. Three zeros could be thousands, and are left alone. */
const INTEGER = /^\+?(-?\d+)(?:[.,]00?)?$/;
const GROUPED_BY_SPACES = /^[+-]?[1-9]\d{0,2}(?: \d{3})+$/;
const GROUPED_BY_MARKS = /^[+-]?[1-9]\d{0,2}(?:[.,]\d{3})+$/;

/** The plain decimal form of the integer in a cell, if it holds one. */
export function integerIn(cell: string): string | undefined {
  return INTEGER.exec(GROUPED_BY_SPACES.test(cell) ? cell.replaceAll(" ", "") : cell)?.[1];
}

export function isInteger(cell: string): boolean {
  return integerIn(cell) !== undefined;
}

/** The integers of a row, as decimal strings. What might be one number with thousands is refused. */
export function readIntegers({ cells, separator, line, text }: Row): string[] {
  const ambiguous = (value: string): Error =>
    new InputError("malformed", { code: "ambiguous-number", params: { value: excerpt(value) }, line });
  const looselyParted = separator === " " || separator === ",";
  if (separator === " " && /\d[\u00a0\u202f\u2009]\d{3}(?!\d)/.test(text)) throw ambiguous(text);
  return cells.map((cell, index) => {
    if (cell === "") throw new InputError("malformed", { code: "empty-cell", params: {}, line });
    if (GROUPED_BY_MARKS.test(cell)) throw ambiguous(cell);
    // "1,071" and "1 071" fell apart into cells; the leading zero gives them away.
    if (looselyParted && index > 0 && /^0\d\d(?!\d)/.test(cell)) throw ambiguous(cells[index - 1] + separator + cell);
    if (separator === "," && /\d \d/.test(cell)) throw ambiguous(cell);
    const integer = integerIn(cell);
    if (integer !== undefined) return integer;
    throw new InputError("malformed", { code: "not-an-integer", params: { value: excerpt(cell) }, line });
  });
}
