// A cell with many points and many edges is cut further, around the points themselves. An edge that
// passes a whole box of points on one side adds the same to each, and moves into the bit `ODD_ABOVE`.
import type { Position } from "../types.ts";
import { FLAG_BITS, LAST_OF_PART, ODD_ABOVE } from "./build.ts";

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function boxAround(points: readonly Position[]): Box {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = Math.min(box.bottom, y);
    box.top = Math.max(box.top, y);
  }
  return box;
}

const DIFFERS = -1;

/** What an entry adds to the parity of every point of the box, 0 or 1, unless that `DIFFERS` among them. */
function commonShare(entry: number, ends: Float64Array, { left, right, bottom, top }: Box, bound: number): number {
  const first = (entry >> FLAG_BITS) << 2;
  const ax = ends[first];
  const ay = ends[first + 1];
  const bx = ends[first + 2];
  const by = ends[first + 3];
  if ((ax > left && ax <= right) || (bx > left && bx <= right)) return DIFFERS;
  // The determinant is linear, so two opposite corners bound it.
  const highX = by > ay ? left : right;
  const lowX = by > ay ? right : left;
  const isAbove = +((ax - highX) * (by - top) - (bx - highX) * (ay - top) < -bound);
  const isBelow = +((ax - lowX) * (by - bottom) - (bx - lowX) * (ay - bottom) > bound);
  if (isAbove === isBelow) return DIFFERS;
  return (+(ax <= left) & (isAbove ^ entry)) ^ (+(bx <= left) & (isAbove ^ (entry >> 1)));
}

/**
 * A cell's entries for a box inside the cell, or "inside" if some polygon holds the whole box.
 * A determinant larger than `bound` has the right sign.
 */
export function narrowed(entries: Int32Array, ends: Float64Array, box: Box, bound: number): Int32Array | "inside" {
  const kept = new Int32Array(entries.length);
  let [count, partStart, parity] = [0, 0, 0];
  for (const entry of entries) {
    const share = commonShare(entry, ends, box, bound);
    if (share === DIFFERS) kept[count++] = entry & ~(LAST_OF_PART | ODD_ABOVE);
    else parity ^= share;
    if (!(entry & LAST_OF_PART)) continue;
    const oddElsewhere = (entry & ODD_ABOVE) ^ (parity * ODD_ABOVE);
    if (count > partStart) kept[count - 1] |= LAST_OF_PART | oddElsewhere;
    else if (oddElsewhere) return "inside";
    partStart = count;
    parity = 0;
  }
  return kept.subarray(0, count);
}
