import type { Meter } from "../meter.ts";
import { roundingBound } from "../orientation.ts";
import { CROSSES, meetRay, TOUCHES } from "../ray.ts";
import type { Part } from "../region.ts";
import type { Location, Position } from "../types.ts";
import { buildGrid, FLAG_BITS, type Grid, LAST_OF_PART, LEFT_END_ABOVE, ODD_ABOVE, RIGHT_END_ABOVE } from "./build.ts";
import { bandOf } from "./cuts.ts";
import { edgesOf } from "./edges.ts";

/** What each edge of a cell counts on the meter when the cell has to be gone through again. */
const CAREFUL_TEST = 4;

/** Answers queries from a grid over a region's edges. */
export class Locator {
  readonly grid: Grid;
  readonly #ends: Float64Array;
  readonly #left: number;
  readonly #right: number;
  readonly #bottom: number;
  readonly #top: number;
  /** A determinant larger than this has the right sign, for any edge and any point of the box. */
  readonly #bound: number;

  constructor(parts: readonly Part[]) {
    const edges = edgesOf(parts);
    const [left = Infinity, right = -Infinity] = [edges.xs.at(0), edges.xs.at(-1)];
    const [bottom = Infinity, top = -Infinity] = [edges.ys.at(0), edges.ys.at(-1)];
    this.grid = buildGrid(edges);
    this.#ends = edges.ends;
    [this.#left, this.#right, this.#bottom, this.#top] = [left, right, bottom, top];
    this.#bound = roundingBound(Math.max(-left, right), Math.max(-bottom, top), 2 * (right - left), 2 * (top - bottom));
  }

  #cellOf(x: number, y: number): number {
    const { columns, rows } = this.grid;
    return bandOf(columns, x) * (rows.length - 1) + bandOf(rows, y);
  }

  /** Goes cell by cell, so that a crowded cell's edges are fetched from memory once, not for each point. */
  locateAll(points: readonly Position[], meter: Meter): Location[] {
    const firstIn = new Int32Array(this.grid.covered.length).fill(-1);
    const next = new Int32Array(points.length);
    points.forEach((point, index) => {
      const cell = this.#cellOf(point[0], point[1]);
      next[index] = firstIn[cell];
      firstIn[cell] = index;
    });
    const locations = points.map((): Location => "outside");
    for (const first of firstIn) {
      for (let index = first; index >= 0; index = next[index]) {
        locations[index] = this.locate(points[index][0], points[index][1], meter);
      }
    }
    return locations;
  }

  locate(x: number, y: number, meter: Meter): Location {
    if (x < this.#left || x > this.#right || y < this.#bottom || y > this.#top) return "outside";
    const { starts, covered } = this.grid;
    const cell = this.#cellOf(x, y);
    if (covered[cell]) return "inside";
    const start = starts[cell];
    const end = starts[cell + 1];
    if (start === end) return "outside";
    meter.count(end - start);
    return this.#inDoubles(start, end, x, y) ?? this.#exactly(start, end, x, y, meter);
  }

  /** Gives up at an edge that the point is too nearly in line with. The loop has no calls, and no branch to guess. */
  #inDoubles(start: number, end: number, x: number, y: number): Location | undefined {
    const { entries } = this.grid;
    const ends = this.#ends;
    const bound = this.#bound;
    let parity = 0;
    for (let at = start; at < end; at++) {
      const entry = entries[at];
      const first = (entry >> FLAG_BITS) << 2;
      const leftward = ends[first] - x;
      const rightward = ends[first + 2] - x;
      const determinant = leftward * (ends[first + 3] - y) - rightward * (ends[first + 1] - y);
      if (!(Math.abs(determinant) > bound)) return undefined;
      // The two lowest flags tell which ends are above the cell. Only bit 0 of `parity` counts.
      const isAbove = +(determinant < 0);
      parity ^= (+(leftward <= 0) & (isAbove ^ entry)) ^ (+(rightward <= 0) & (isAbove ^ (entry >> 1)));
      if (entry & LAST_OF_PART) {
        if (parity !== +((entry & ODD_ABOVE) !== 0)) return "inside";
        parity = 0;
      }
    }
    return "outside";
  }

  #exactly(start: number, end: number, x: number, y: number, meter: Meter): Location {
    meter.count(CAREFUL_TEST * (end - start));
    const ends = this.#ends;
    let location: Location = "outside";
    let [isOdd, touches] = [false, false];
    for (let at = start; at < end; at++) {
      const entry = this.grid.entries[at];
      const first = (entry >> FLAG_BITS) << 2;
      const meeting = meetRay(ends[first], ends[first + 1], ends[first + 2], ends[first + 3], x, y, meter);
      if (meeting === TOUCHES) touches = true;
      if (meeting === CROSSES) isOdd = !isOdd;
      if (entry & LEFT_END_ABOVE && ends[first] <= x) isOdd = !isOdd;
      if (entry & RIGHT_END_ABOVE && ends[first + 2] <= x) isOdd = !isOdd;
      if (!(entry & LAST_OF_PART)) continue;
      if (touches) location = "boundary";
      else if (isOdd !== Boolean(entry & ODD_ABOVE)) return "inside";
      [isOdd, touches] = [false, false];
    }
    return location;
  }
}
