import { excerpt, type KitNotes, type Note } from "../../kit/coded.ts";
import { InputError } from "../../kit/errors.ts";
import { canonicalLabel, type Label } from "../../kit/label.ts";
import type { TextReading } from "../../kit/problem/spec.ts";
import { readEachRow } from "../../kit/text/each-row.ts";
import { cellsOf, type Row, type Sheet } from "../../kit/text/sheet.ts";
import { edgeIn, JOINT, type WrittenEdge } from "./read-edge.ts";
import { type Heading, readHeading } from "./read-heading.ts";
import type { EulerAnswer, EulerErrors, EulerInput, EulerNotes } from "./types.ts";

/** The row with just the two cells that the header names, in their order. */
function endsOf(row: Row, columns: Heading["columns"]): Row {
  if (!columns || row.cells.length > columns.names.length || row.cells.length < 2) return row;
  return { ...row, cells: [row.cells[columns.from] ?? "", row.cells[columns.to] ?? ""] };
}

function readEdge(row: Row, columns: Heading["columns"]): WrittenEdge {
  const written = edgeIn(endsOf(row, columns));
  if (written) return written;
  const params = { text: excerpt(row.text) };
  throw new InputError<EulerErrors>("malformed", { code: "not-an-edge", params, line: row.line });
}

/** Whether the first row is `N M`. One that only looks so is an edge, and the reader is told. */
function noteOnCounts([first, ...rest]: WrittenEdge[], { line, text }: Row): Note<EulerNotes> | undefined {
  const [vertices, edges] = first.edge;
  if (first.joint !== "nothing" || typeof vertices !== "number" || typeof edges !== "number") return undefined;
  const isWithin = (end: Label): boolean => typeof end === "number" && end >= 0 && end <= vertices;
  if (!isWithin(vertices) || !rest.every(({ edge }) => edge.every(isWithin))) return undefined;
  if (edges === rest.length) return { code: "read-as-counts", params: { vertices, edges }, line };
  if (edges <= vertices) return undefined;
  return { code: "counts-differ", params: { text: excerpt(text), edges: rest.length }, line };
}

/** Arrows make the graph directed, unless the text says otherwise too. */
function hasArrows(written: WrittenEdge[], rows: Row[], { options, optionLines }: Sheet): boolean {
  const arrow = written.findIndex(({ joint }) => joint === "arrow");
  if (arrow < 0 || (options.directed !== undefined && !optionLines.directed)) return false;
  const dash = written.findIndex(({ joint }) => joint === "dash");
  const code = options.directed === false ? "arrow-in-undirected" : dash >= 0 ? "mixed-edges" : undefined;
  if (code)
    throw new InputError<EulerErrors>("malformed", { code, params: {}, line: rows[Math.max(arrow, dash)].line });
  return true;
}

export function readEdgeList(sheet: Sheet): TextReading {
  const heading = readHeading(sheet.rows);
  const notes: Note<KitNotes & EulerNotes>[] = [...heading.notes];
  const rows = sheet.rows.slice(notes.length);
  if (rows.length === 0) throw new InputError("malformed", { code: "no-data", params: {} });
  const written = readEachRow(rows, (row) => readEdge(row, heading.columns));
  const { from, to, names = [] } = heading.columns ?? {};
  const ignored = names.filter((name, column) => name && column !== from && column !== to).map(excerpt);
  if (ignored.length) notes.push({ code: "ignored-columns", params: { names: ignored }, line: notes.at(-1)?.line });

  const counts = heading.columns ? undefined : noteOnCounts(written, rows[0]);
  if (counts) notes.push(counts);
  if (counts?.code === "read-as-counts") {
    written.shift();
    rows.shift();
  }

  const directed = hasArrows(written, rows, sheet);
  const plain = written.findIndex(({ joint }) => joint === "nothing");
  if (directed && plain >= 0) notes.push({ code: "directed-by-arrows", params: {}, line: rows[plain].line });
  const edges = written.map(({ edge }) => edge);
  return { fields: { edges, ...(directed && { directed }) }, notes, lines: { "/edges": rows.map(({ line }) => line) } };
}

export function readTrail(text: string, { edges }: EulerInput): EulerAnswer | undefined {
  const cells = cellsOf(text);
  if (cells.length === 1 && cells[0].toUpperCase() === "NONE") return { solvable: false };
  if (cells.length === 0 && edges.length > 0) return undefined;
  // `a -> b -> c` is a trail too, where no vertex has such a name.
  const isJoint = (cell: string, index: number): boolean => index % 2 === 0 || JOINT.test(cell);
  const isJoined = cells.every(isJoint) && !edges.some((edge) => edge.some((end) => JOINT.test(String(end))));
  return { solvable: true, vertices: cells.filter((_, index) => !isJoined || index % 2 === 0).map(canonicalLabel) };
}
