import { excerpt } from "../coded.ts";
import { enforceLimit, InputError } from "../errors.ts";
import { type Cells, splitCells } from "./cells.ts";
import { type Line, linesOf } from "./lines.ts";
import { type OptionKinds, type OptionValue, readOption } from "./options.ts";

export type Row = Line & Cells;

/** A text as rows of cells, with its lines `name: value` set apart. */
export interface Sheet {
  rows: Row[];
  options: Record<string, OptionValue>;
  /** The line on which each option stands. */
  optionLines: Record<string, number>;
}

export interface SheetFormat {
  options?: OptionKinds;
  /** Whether `0,5 1,5` is two values. */
  decimalCommas?: boolean;
  /** Words that may head a section, as `goal:` does, although an option has the same name. */
  keywords?: readonly string[];
  maxValues?: number;
}

const OPTION = /^([a-z][\w-]*) *([:=])(.*)$/i;

function simplified(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

/** Takes a row as an option, if it is one. */
function takeOption(row: Row, kinds: OptionKinds, sheet: Sheet): boolean {
  const { line, cells } = row;
  // A spreadsheet quotes the whole of `"k: 3"`; a label that only looks like that has more cells.
  const wholeQuoted = row.text[0] === '"' && (cells.length === 1 || cells[0].endsWith(":"));
  const match = OPTION.exec(wholeQuoted ? cells.join(" ") : row.text);
  if (!match) return false;
  const [, written, sign, rest] = match;
  const parts = splitCells(rest.replace(/^[\s,;]+/, ""), line);
  const value = parts.cells.join(parts.separator);
  const name = Object.keys(kinds).find((known) => simplified(known) === simplified(written));
  // `k=3` is how an address or the command sets an option. With any other name, or more cells, it is data.
  if (sign === "=" && (name === undefined || parts.cells.length !== 1)) return false;
  if (name === undefined) {
    // "Graph: my little house" may be a title, and `a:1 b:2` is data; `misre: true` is a slip.
    if (parts.cells.length !== 1) return false;
    const params = { name: excerpt(written), known: Object.keys(kinds) };
    throw new InputError("malformed", { code: "unknown-option", params, line });
  }
  if (name in sheet.options) throw new InputError("malformed", { code: "repeated-option", params: { name }, line });
  sheet.options[name] = readOption(name, kinds[name], value, { line });
  sheet.optionLines[name] = line;
  return true;
}

/** Reads what people type and spreadsheets save. Every text form starts here. */
export function readSheet(text: string, format: SheetFormat = {}): Sheet {
  const { options, decimalCommas, keywords = [], maxValues = Infinity } = format;
  const sheet: Sheet = { rows: [], options: {}, optionLines: {} };
  let values = 0;
  for (const { line, text: content } of linesOf(text)) {
    const { cells, separator } = splitCells(content, line, decimalCommas);
    const row = { line, text: content, cells, separator };
    // A row counts as a value, as its array would in JSON.
    values += cells.length + 1;
    enforceLimit("values", maxValues, values);
    const mayBeOption = /[:=]/.test(content) && !keywords.some((keyword) => isKeyword(row, keyword));
    if (cells.length && !(options && mayBeOption && takeOption(row, options, sheet))) sheet.rows.push(row);
  }
  if (sheet.rows.length) dropEmptyColumns(sheet.rows);
  refuseStraySeparators(sheet.rows);
  return sheet;
}

/** Among rows parted by commas, `a;b,c` is more likely a cell with a semicolon than one with a comma. */
function refuseStraySeparators(rows: Row[]): void {
  const isStrict = ({ separator }: Row): boolean => separator === ";" || separator === "\t";
  const stray = rows.find((row) => isStrict(row) && row.text.replace(/"[^"]*"/g, "").includes(","));
  if (stray && rows.filter(({ separator }) => separator === ",").length > rows.filter(isStrict).length) {
    throw new InputError("malformed", { code: "mixed-separators", params: {}, line: stray.line });
  }
}

/** A table that starts in a spreadsheet's second column has an empty first cell in every row. */
function dropEmptyColumns(rows: Row[]): void {
  const indent = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  if (indent > 0) for (const row of rows) row.cells = row.cells.slice(indent);
}

/** Every cell of a text in order, for answers, whose layout doesn't matter. */
export function cellsOf(text: string): string[] {
  const all: string[] = [];
  // No rows are kept: an answer can have millions of lines.
  for (const { line, text: content } of linesOf(text)) {
    for (const cell of splitCells(content, line).cells) if (cell) all.push(cell);
  }
  return all;
}

/** Whether a row is just this keyword, in any letter case, with or without a colon. */
export function isKeyword({ cells }: Row, keyword: string): boolean {
  return cells.length === 1 && cells[0].replace(/:$/, "").toLowerCase() === keyword;
}
