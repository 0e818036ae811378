import { excerpt, type KitNotes, type Note } from "../../../kit/coded.ts";
import { InputError } from "../../../kit/errors.ts";
import type { TextReading } from "../../../kit/problem/spec.ts";
import { readEachRow } from "../../../kit/text/each-row.ts";
import { MAX_HEADING_ROWS, skipHeadings, skippedRow } from "../../../kit/text/headings.ts";
import { cellsOf, isKeyword, type Row, type Sheet } from "../../../kit/text/sheet.ts";
import { regionOf } from "../region.ts";
import { LOCATIONS, type PolygonErrors, type PolygonNotes, type PolygonResult, type Position } from "../types.ts";
import { type Columns, columnsNamedIn, PLAIN_COLUMNS } from "./columns.ts";
import { isNumber, marksIn, readPosition } from "./numbers.ts";

type Notes = Note<KitNotes & PolygonNotes>[];

/** The rows under one keyword. The first section needs none. */
interface Section {
  kind: "polygon" | "hole" | "points";
  line: number;
  rows: Row[];
}

/** In a table the keyword may stand in any column, beside an id or a remark. */
function hasKeyword(row: Row, keyword: string): boolean {
  if (row.separator === " ") return isKeyword(row, keyword);
  const isIt = (cell: string): boolean =>
    cell.length <= keyword.length + 1 && isKeyword({ ...row, cells: [cell] }, keyword);
  return row.cells.some(isIt) && row.cells.filter(isNumber).length < 2 && !columnsNamedIn(row);
}

function sectionsOf(rows: Row[]): Section[] {
  if (rows.length === 0) throw new InputError("malformed", { code: "no-data", params: {} });
  const sections: Section[] = [{ kind: "polygon", line: rows[0].line, rows: [] }];
  for (const row of rows) {
    const current = sections[sections.length - 1];
    const keywords = current.kind === "points" ? [] : (["polygon", "hole", "points"] as const);
    const kind = keywords.find((keyword) => hasKeyword(row, keyword));
    // Above the first vertex, "Polygon" is a title.
    const isTitle = kind === "polygon" && sections.length === 1 && isAllHeadings(current.rows);
    if (kind && !isTitle) sections.push({ kind, line: row.line, rows: [] });
    else current.rows.push(row);
  }
  return sections;
}

function isAllHeadings(rows: Row[]): boolean {
  return rows.length <= MAX_HEADING_ROWS && !rows.some(({ cells }) => cells.some(isNumber));
}

/** A section's data, and its columns: those of its own header, or else those of the section above. */
function tableOf({ rows }: Section, inherited: Columns, notes: Notes): { data: Row[]; columns: Columns } {
  if (rows.length === 0) return { data: rows, columns: inherited };
  const top = rows.slice(0, MAX_HEADING_ROWS);
  const header = top.find((row) => columnsNamedIn(row) && isAllHeadings([row]));
  const named = header && columnsNamedIn(header);
  if (!header || !named) {
    const fits = rows[0].cells.length > 2 || inherited.count === 2;
    // Under named columns a row may begin with a name, and is no title for that.
    const skipped = fits && inherited.count > 2 ? { rows, notes: [] } : skipHeadings(rows, isNumber);
    notes.push(...skipped.notes);
    return { data: skipped.rows, columns: fits ? inherited : narrowed(inherited) };
  }
  const above = rows.slice(0, rows.indexOf(header));
  // A header below data is left in, to be refused as a row.
  if (above.some(({ cells }) => isNumber(cells[0]))) return { data: rows, columns: inherited };
  const params = { x: excerpt(header.cells[named.x]), y: excerpt(header.cells[named.y]) };
  notes.push(...above.map((row) => skippedRow("skipped-title", row)));
  notes.push({ code: "columns-by-name", params, line: header.line });
  return { data: rows.slice(above.length + 1), columns: named };
}

/** Just the two coordinates, in the same order. */
function narrowed({ x, y }: Columns): Columns {
  return x < y ? PLAIN_COLUMNS : { x: 1, y: 0, count: 2 };
}

export function readPolygonText({ rows }: Sheet): TextReading {
  const marks = marksIn(rows);
  const notes: Notes = [];
  const polygons: Position[][][] = [];
  let inherited = PLAIN_COLUMNS;
  for (const section of sectionsOf(rows)) {
    const { data, columns } = tableOf(section, inherited, notes);
    const positions = readEachRow(data, (row) => readPosition(row, columns, marks));
    if (section.kind === "points") return { fields: { polygon: regionOf(polygons), points: positions }, notes };
    if (positions.length < 3) {
      const params = { positions: positions.length };
      throw new InputError<PolygonErrors>("invalid", { code: "short-ring", params, line: section.line });
    }
    if (section.kind === "polygon") polygons.push([]);
    polygons[polygons.length - 1].push(positions);
    inherited = columns;
  }
  throw new InputError<PolygonErrors>("malformed", { code: "no-points-line", params: {}, line: rows.at(-1)?.line });
}

export function readLocations(text: string): PolygonResult | undefined {
  const words = cellsOf(text).map((cell) => LOCATIONS.find((location) => location === cell.toLowerCase()));
  const locations = words.filter((word) => word !== undefined);
  return locations.length === words.length ? { locations } : undefined;
}
