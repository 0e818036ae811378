import type { Meter } from "../meter.ts";
import { roundingBound } from "../orientation.ts";
import type { Part } from "../region.ts";
import type { Location, Position } from "../types.ts";
import { buildGrid, type Grid } from "./build.ts";
import { locateExactly, locateInDoubles } from "./cell.ts";
import { bandOf } from "./cuts.ts";
import { edgesOf } from "./edges.ts";
import { boxAround, narrowed } from "./narrow.ts";

/** From this many points and edges in a cell on, it pays to cut the cell in two. */
const CROWD = 32;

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

  /** The cell of a point, if its edges have to be tested; otherwise where the point lies. */
  #lookUp(x: number, y: number, meter: Meter): number | Location {
    if (x < this.#left || x > this.#right || y < this.#bottom || y > this.#top) return "outside";
    const { columns, rows, starts, covered } = this.grid;
    const cell = bandOf(columns, x) * (rows.length - 1) + bandOf(rows, y);
    if (covered[cell]) return "inside";
    if (starts[cell] === starts[cell + 1]) return "outside";
    meter.count(starts[cell + 1] - starts[cell]);
    return cell;
  }

  locate(x: number, y: number, meter: Meter): Location {
    const cell = this.#lookUp(x, y, meter);
    if (typeof cell !== "number") return cell;
    const { starts, entries } = this.grid;
    return this.#test(entries, starts[cell], starts[cell + 1], x, y, meter);
  }

  /** Goes cell by cell. It counts the edge tests before it makes any, so that too many are refused at once. */
  locateAll(points: readonly Position[], meter: Meter): Location[] {
    const { starts, entries } = this.grid;
    const crowds = new Map<number, number[]>();
    const locations = points.map(([x, y], index): Location => {
      const cell = this.#lookUp(x, y, meter);
      if (typeof cell !== "number") return cell;
      if (!crowds.get(cell)?.push(index)) crowds.set(cell, [index]);
      return "outside";
    });
    const settle = (crowd: number[], listed: Int32Array | "inside", axis: number): void => {
      if (listed === "inside" || Math.min(crowd.length, listed.length) < CROWD) {
        for (const index of crowd) {
          const [x, y] = points[index];
          locations[index] = listed === "inside" ? listed : this.#test(listed, 0, listed.length, x, y, meter);
        }
        return;
      }
      crowd.sort((a, b) => points[a][axis] - points[b][axis]);
      for (const half of [crowd.slice(0, crowd.length >> 1), crowd.slice(crowd.length >> 1)]) {
        const box = boxAround(half.map((index) => points[index]));
        settle(half, narrowed(listed, this.#ends, box, this.#bound), 1 - axis);
      }
    };
    for (const [cell, crowd] of crowds) settle(crowd, entries.subarray(starts[cell], starts[cell + 1]), 0);
    return locations;
  }

  #test(entries: Int32Array, start: number, end: number, x: number, y: number, meter: Meter): Location {
    return (
      locateInDoubles(entries, start, end, this.#ends, x, y, this.#bound) ??
      locateExactly(entries.subarray(start, end), this.#ends, x, y, meter)
    );
  }
}
