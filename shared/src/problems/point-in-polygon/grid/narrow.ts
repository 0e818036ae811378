// A cell with many points and many edges is cut further, around the points themselves. An edge that
// passes a whole box of points on one side adds the same to each, and moves into the bit `ODD_ABOVE`.
import type { Box } from "./box.ts";
import { endsAt, LAST_OF_PART, ODD_ABOVE } from "./build.ts";

const DIFFERS = -1;

/** What an entry adds to the parity of every point of the box, 0 or 1, unless that `DIFFERS` among them. */
function commonShare(entry: number, ends: Float64Array, box: Box, bound: number): number {
  const { left, right } = box;
  const first = endsAt(entry);
  const ax = ends[first];
  const ay = ends[first + 1];
  const bx = ends[first + 2];
  const by = ends[first + 3];
  if ((ax > left && ax <= right) || (bx > left && bx <= right)) return DIFFERS;
  // The determinant is linear and grows upwards, so the two corners nearer the edge decide.
  const atLeftTop = (ax - left) * (by - box.leftTop) - (bx - left) * (ay - box.leftTop);
  const isAbove = +(atLeftTop < 0);
  const leftY = isAbove ? box.leftTop : box.leftBottom;
  const rightY = isAbove ? box.rightTop : box.rightBottom;
  const sign = 1 - 2 * isAbove;
  const atLeft = (ax - left) * (by - leftY) - (bx - left) * (ay - leftY);
  const atRight = (ax - right) * (by - rightY) - (bx - right) * (ay - rightY);
  if (!(sign * atLeft > bound && sign * atRight > bound)) return DIFFERS;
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

/** The slope of one of the edges, to try a box that leans like them. */
export function slopeAmong(entries: Int32Array, ends: Float64Array): number {
  const first = endsAt(entries[entries.length >> 1]);
  return (ends[first + 3] - ends[first + 1]) / (ends[first + 2] - ends[first]);
}
