// The grid is vertical slabs, cut again into rows. A point's ray stays in its column, and a cell
// lists only the edges that come near it. What the edges further up add is known in advance:
//
// Besides the edges that the ray crosses, count each end of an edge that lies in the column, in a
// higher row, and left of the ray. Every vertex ends two edges, so the parity stays the same. But
// now an edge wholly above the cell adds 1 exactly when it enters the column from the left,
// wherever in the cell the point is. That sum is one bit a cell and polygon.
import { affordableCuts, CROSSINGS_PER_EDGE, type Cuts } from "./cuts.ts";
import type { Edges } from "./edges.ts";
import { forEachRun } from "./runs.ts";

/** An entry is an edge's number, shifted past these flags. */
const FLAG_BITS = 5;
export const LEFT_END_ABOVE = 1;
export const RIGHT_END_ABOVE = 2;
/** The edge came from the left, and this is the lowest cell of the column that lists it. */
const ABOVE_THE_NEXT = 4;
export const LAST_OF_PART = 8;
/** On a polygon's last entry in a cell: its edges further up add an odd number. */
export const ODD_ABOVE = 16;

/** Where an entry's edge begins in `Edges.ends`. */
export function endsAt(entry: number): number {
  return (entry >> FLAG_BITS) << 2;
}

export const MAX_ENTRIES_PER_EDGE = 2 * CROSSINGS_PER_EDGE + 4;

export interface Grid {
  columns: Cuts;
  rows: Cuts;
  /** Where each cell's entries begin. Cells go up one column after another. */
  starts: Int32Array;
  entries: Int32Array;
  /** 1 for a cell that lies wholly inside some polygon. */
  covered: Uint8Array;
}

/** `starts`, or nothing if the entries would be too many. */
function countEntries(edges: Edges, columns: Cuts, rows: Cuts): Int32Array | undefined {
  const height = rows.length - 1;
  const starts = new Int32Array((columns.length - 1) * height + 1);
  let room = MAX_ENTRIES_PER_EDGE * edges.count;
  const fits = forEachRun(edges, columns, rows, (_, column, lowRow, highRow) => {
    for (let row = lowRow; row <= highRow; row++) starts[column * height + row + 1]++;
    room -= highRow - lowRow + 1;
    return room >= 0;
  });
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  return fits ? starts : undefined;
}

function fileEntries(edges: Edges, columns: Cuts, rows: Cuts, starts: Int32Array): Int32Array {
  const { ends } = edges;
  const height = rows.length - 1;
  const entries = new Int32Array(starts[starts.length - 1]);
  const next = starts.slice();
  forEachRun(edges, columns, rows, (edge, column, lowRow, highRow) => {
    const comesFromLeft = ends[4 * edge] < columns[column];
    const leftEnd = comesFromLeft ? -Infinity : ends[4 * edge + 1];
    const rightEnd = ends[4 * edge + 2] < columns[column + 1] ? ends[4 * edge + 3] : -Infinity;
    for (let row = lowRow; row <= highRow; row++) {
      entries[next[column * height + row]++] =
        (edge << FLAG_BITS) |
        (leftEnd >= rows[row + 1] ? LEFT_END_ABOVE : 0) |
        (rightEnd >= rows[row + 1] ? RIGHT_END_ABOVE : 0) |
        (comesFromLeft && row === lowRow ? ABOVE_THE_NEXT : 0);
    }
    return true;
  });
  return entries;
}

/** Goes down each column with every polygon's parity. Rings are closed, so all end even again. */
function markParities({ partOf, partCount }: Edges, starts: Int32Array, entries: Int32Array): Uint8Array {
  const covered = new Uint8Array(starts.length - 1);
  const isOdd = new Uint8Array(partCount);
  let oddParts = 0;
  for (let cell = covered.length - 1; cell >= 0; cell--) {
    let oddElsewhere = oddParts;
    let previous = -1;
    for (let at = starts[cell + 1] - 1; at >= starts[cell]; at--) {
      const part = partOf[entries[at] >> FLAG_BITS];
      if (part !== previous) {
        entries[at] |= LAST_OF_PART | (isOdd[part] * ODD_ABOVE);
        oddElsewhere -= isOdd[part];
        previous = part;
      }
      if (entries[at] & ABOVE_THE_NEXT) {
        isOdd[part] ^= 1;
        oddParts += 2 * isOdd[part] - 1;
      }
    }
    covered[cell] = Number(oddElsewhere > 0);
  }
  return covered;
}

/** O(N log N) time. At most 4N cells and 24N entries, whatever the shape. */
export function buildGrid(edges: Edges, bands = Math.floor(2 * Math.sqrt(edges.count))): Grid {
  const columns = affordableCuts(edges, 0, bands);
  const rows = affordableCuts(edges, 1, bands);
  const starts = countEntries(edges, columns, rows);
  // Only edges too steep or too long for doubles are listed in more cells than they cross.
  if (!starts) return buildGrid(edges, bands >> 1);
  const entries = fileEntries(edges, columns, rows, starts);
  return { columns, rows, starts, entries, covered: markParities(edges, starts, entries) };
}
