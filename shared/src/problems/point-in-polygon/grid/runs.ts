import { SLACK, SMALLEST_NORMAL } from "../orientation.ts";
import { bandOf, type Cuts } from "./cuts.ts";
import type { Edges } from "./edges.ts";

/** An edge passes through these rows of a column, or so near that doubles can't tell. `false` stops the walk. */
export type VisitRun = (edge: number, column: number, lowRow: number, highRow: number) => boolean;

/** The band of a value, found by walking from a band near it. */
function bandNear(cuts: Cuts, value: number, near: number): number {
  let band = near;
  while (value < cuts[band]) band--;
  while (value >= cuts[band + 1]) band++;
  return band;
}

/** Walks every edge from left to right through the grid. Tells whether it got to the end. */
export function forEachRun({ count, ends }: Edges, columns: Cuts, rows: Cuts, visit: VisitRun): boolean {
  for (let edge = 0; edge < count; edge++) {
    const ax = ends[4 * edge];
    const ay = ends[4 * edge + 1];
    const bx = ends[4 * edge + 2];
    const by = ends[4 * edge + 3];
    const bottom = Math.min(ay, by);
    const top = Math.max(ay, by);
    // A computed height is off by its own rounding, and by that of x times the slope.
    const steepness = (Math.max(-ax, bx) + SMALLEST_NORMAL) / (bx - ax);
    const margin = 2 * SLACK * (Math.max(-bottom, top) + steepness * (top - bottom)) + SMALLEST_NORMAL;
    const isTrusted = Number.isFinite(margin) && Number.isFinite(bx - ax);

    let lowRow = bandOf(rows, ay);
    let highRow = lowRow;
    let entersAt = ay;
    for (let column = bandOf(columns, ax); columns[column] <= bx; column++) {
      const right = columns[column + 1];
      const leavesAt = right > bx ? by : ay + ((right - ax) / (bx - ax)) * (by - ay);
      const low = isTrusted ? Math.max(bottom, Math.min(entersAt, leavesAt) - margin) : bottom;
      const high = isTrusted ? Math.min(top, Math.max(entersAt, leavesAt) + margin) : top;
      lowRow = bandNear(rows, low, lowRow);
      highRow = bandNear(rows, high, highRow);
      if (!visit(edge, column, lowRow, highRow)) return false;
      entersAt = leavesAt;
    }
  }
  return true;
}
