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
  /** How the columns are named, if they are. */
  columns?: "from-to" | "to-from";
}

function columnsNamedBy({ cells }: Row): Heading["columns"] {
  const words = cells.map((cell) => cell.toLowerCase());
  if (HEADERS.includes(words.join(" "))) return "from-to";
  // `v u` and `v iz` are as likely to be edges.
  return words[0] !== "v" && HEADERS.includes(words.reverse().join(" ")) ? "to-from" : undefined;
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
    const isUnmistakable = top[named].cells.every((cell) => cell.length > 1) || /^z.do$/i.test(top[named].text);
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
