import type { Meter } from "../meter.ts";
import { roundingBound } from "../orientation.ts";
import { CROSSES, meetRay, TOUCHES } from "../ray.ts";
import type { Part } from "../region.ts";
import type { Location } from "../types.ts";
import { buildGrid, FLAG_BITS, type Grid, LAST_OF_PART, ODD_ABOVE } from "./build.ts";
import { bandOf } from "./cuts.ts";
import { edgesOf } from "./edges.ts";

/** What an edge counts on the meter when the quick test leaves it undecided. */
const CAREFUL_TEST = 10;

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

  locate(x: number, y: number, meter: Meter): Location {
    if (x < this.#left || x > this.#right || y < this.#bottom || y > this.#top) return "outside";
    const { columns, rows, starts, covered } = this.grid;
    const cell = bandOf(columns, x) * (rows.length - 1) + bandOf(rows, y);
    if (covered[cell]) return "inside";
    meter.count(starts[cell + 1] - starts[cell]);
    return this.#amongEntries(starts[cell], starts[cell + 1], x, y, meter);
  }

  #amongEntries(start: number, end: number, x: number, y: number, meter: Meter): Location {
    const { entries } = this.grid;
    const ends = this.#ends;
    const bound = this.#bound;
    let location: Location = "outside";
    let parity = 0;
    let touches = false;
    for (let at = start; at < end; at++) {
      const entry = entries[at];
      const first = (entry >> FLAG_BITS) << 2;
      const ax = ends[first];
      const ay = ends[first + 1];
      const bx = ends[first + 2];
      const by = ends[first + 3];
      // The two lowest flags tell which ends are above the cell. Masking them needs no branch.
      const aIsLeft = Number(ax <= x);
      const bIsLeft = Number(bx <= x);
      parity ^= (aIsLeft & entry) ^ (bIsLeft & (entry >> 1));
      const determinant = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      if (Math.abs(determinant) > bound) {
        parity ^= (aIsLeft ^ bIsLeft) & Number(determinant < 0);
      } else {
        meter.count(CAREFUL_TEST);
        const meeting = meetRay(ax, ay, bx, by, x, y, meter);
        parity ^= meeting & CROSSES;
        touches ||= meeting === TOUCHES;
      }
      if (entry & LAST_OF_PART) {
        if (touches) location = "boundary";
        else if (parity !== Number((entry & ODD_ABOVE) !== 0)) return "inside";
        parity = 0;
        touches = false;
      }
    }
    return location;
  }
}
