import { InputError } from "../errors.ts";
import { isComment } from "./lines.ts";

export type Separator = "\t" | ";" | "," | " ";

export interface Cells {
  /** Trimmed and unquoted. Empty cells at the end are left out; those before are "". */
  cells: string[];
  separator: Separator;
}

/** A quoted cell, a stray opening quote, or the start of a comment. */
const SPECIAL = /(?<=^|[\s,;])(?:"((?:[^"]|"")*)"(?=$|[\s,;])|(")|#(?=\s|$).*)/g;
/** Stands for a quoted cell while a line is split. Lines never hold control characters. */
const HELD = "\0";

function separatorOf(text: string, decimalCommas: boolean): Separator {
  if (text.includes("\t")) return "\t";
  if (text.includes(";")) return ";";
  if (!text.includes(",")) return " ";
  return decimalCommas && /\d +[+-]?\.?\d/.test(text.replaceAll(HELD, "0")) ? " " : ",";
}

/**
 * Splits a line at its tabs, else its semicolons, else its commas, else its spaces. With
 * `decimalCommas`, spaces between numbers come before commas.
 */
export function splitCells(text: string, line: number, decimalCommas = false): Cells {
  const quoted: string[] = [];
  const hold = (_: string, inside?: string, stray?: string): string => {
    if (stray) throw new InputError("malformed", { code: "open-quote", params: {}, line });
    if (inside === undefined) return "";
    quoted.push(inside.replaceAll('""', '"').trim());
    return HELD;
  };
  const masked = /["#]/.test(text) ? text.replace(SPECIAL, hold).trim() : text;
  const separator = separatorOf(masked, decimalCommas);
  let cells = separator === " " ? masked.split(/\s+/) : masked.split(separator).map((cell) => cell.trim());
  // Between other separators, `Room #2` is one cell.
  if (separator === " " && cells.some(isComment)) cells.length = cells.findIndex(isComment);
  if (quoted.length) {
    let next = 0;
    cells = cells.map((cell) => cell.replaceAll(HELD, () => quoted[next++]));
  }
  // The copy also sheds the spare room that `split` leaves, which a long text would keep for every row.
  return { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), separator };
}

/** Writes a label so that it is read back as one cell. */
export function writeCell(value: string | number): string {
  const text = String(value);
  return /^(?:-?\d+|[\p{L}\p{N}_.]+)$/u.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}
