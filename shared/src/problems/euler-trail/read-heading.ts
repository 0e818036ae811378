import { excerpt, type KitNotes, type Note } from "../../kit/coded.ts";
import { InputError } from "../../kit/errors.ts";
import { MAX_HEADING_ROWS, skippedRow } from "../../kit/text/headings.ts";
import { isInteger } from "../../kit/text/integers.ts";
import type { Row } from "../../kit/text/sheet.ts";
import { edgeIn } from "./read-edge.ts";
import type { EulerErrors } from "./types.ts";
import { HEADERS } from "./write-text.ts";

export interface Heading {
  /** One for each row above the edges. */
  notes: Note<KitNotes>[];
  /** Where the header puts an edge's two ends, if there is one. */
  columns?: { from: number; to: number; names: string[] };
}

function columnsNamedBy({ cells, separator }: Row): Heading["columns"] {
  // "Roads from town to town" is a title, not five columns.
  if (cells.length > 2 && separator === " ") return undefined;
  const words = cells.map((cell) => cell.toLowerCase());
  for (const header of HEADERS) {
    const [from, to] = header.split(" ").map((word) => words.indexOf(word));
    // `v u` and `v iz` are as likely to be edges.
    if (from >= 0 && to >= 0 && (from < to || words[to] !== "v")) return { from, to, names: cells };
  }
  return undefined;
}

/** Any word can name a vertex, so a row is a heading only on evidence from the rows below it. */
function headingKind(row: Row, below: Row[]): keyof KitNotes | undefined {
  const words = row.cells.filter((cell) => /\p{L}/u.test(cell));
  if (words.length === 0 || below.length === 0) return undefined;
  if (below.some(({ cells }) => cells.some((cell) => words.includes(cell)))) return undefined;
  const written = edgeIn(row);
  if (!written) return /\p{L}{3}/u.test(row.text) && below.some(edgeIn) ? "skipped-title" : undefined;
  if (written.joint !== "nothing") return undefined;
  const aboveNumbers = below.every((next) => (edgeIn(next)?.edge ?? []).every((end) => isInteger(String(end))));
  if (aboveNumbers && words.length === 2) return "skipped-header";
  if (row.separator === " " && below.every(({ separator }) => separator !== " ")) return "skipped-title";
  const isSetApart = below[0].line > row.line + 1 && below[1]?.line === below[0].line + 1;
  if (!/\p{L}{3}/u.test(row.text) || !(isSetApart || aboveNumbers)) return undefined;
  const params = { text: excerpt(row.text) };
  throw new InputError<EulerErrors>("malformed", { code: "title-or-edge", params, line: row.line });
}

export function readHeading(rows: Row[]): Heading {
  const top = rows.slice(0, MAX_HEADING_ROWS);
  const named = top.findIndex(columnsNamedBy);
  if (named >= 0) {
    // Under other edges, `u v` is an edge too. Nobody names two vertices `from` and `to`.
    const isUnmistakable = !top[named].cells.some((cell) => /^[uv]$/i.test(cell));
    if (isUnmistakable || !top.slice(0, named).some(edgeIn)) {
      const notes = top.slice(0, named).map((row) => skippedRow("skipped-title", row));
      return { notes: [...notes, skippedRow("skipped-header", top[named])], columns: columnsNamedBy(top[named]) };
    }
  }
  const notes: Heading["notes"] = [];
  for (const row of top) {
    const kind = headingKind(row, rows.slice(notes.length + 1));
    if (!kind) break;
    notes.push(skippedRow(kind, row));
  }
  return { notes };
}
