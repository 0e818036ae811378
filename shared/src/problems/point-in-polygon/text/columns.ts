import type { Row } from "../../../kit/text/sheet.ts";

/** Which cells of a row hold the coordinates, and how many cells it has. */
export interface Columns {
  x: number;
  y: number;
  count: number;
}

export const PLAIN_COLUMNS: Columns = { x: 0, y: 1, count: 2 };

/** A unit may follow the name: "x (m)". */
const X_NAME = /^(?:x|lon|lng|long|longitude)(?:\s*[([].*)?$/i;
const Y_NAME = /^(?:y|lat|latitude)(?:\s*[([].*)?$/i;

/** The columns that a header names, if it names each coordinate once. */
export function columnsNamedIn({ cells }: Row): Columns | undefined {
  const [xs, ys] = [X_NAME, Y_NAME].map((name) => cells.flatMap((cell, index) => (name.test(cell) ? [index] : [])));
  return xs.length === 1 && ys.length === 1 ? { x: xs[0], y: ys[0], count: cells.length } : undefined;
}
