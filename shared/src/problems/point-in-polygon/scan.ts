import type { Meter } from "./meter.ts";
import { CROSSES, meetRay, TOUCHES } from "./ray.ts";
import { isPosition, notAPosition, type Part } from "./region.ts";
import type { Location, Ring } from "./types.ts";

const BAD_POSITION = -1;

/**
 * The first vertex from `start` on that is no position, or is not strictly on the `side` (-1 or 1)
 * of x. Most vertices end here, in a loop that calls nothing and so stays in registers.
 */
function skipAside(ring: Ring, start: number, x: number, side: number): number {
  let index = start;
  for (; index < ring.length; index++) {
    const vertex = ring[index];
    if (!vertex) break;
    const vertexX = vertex[0];
    const vertexY = vertex[1];
    if (typeof vertexX !== "number" || typeof vertexY !== "number") break;
    // Zero times an infinity is NaN.
    if (!((vertexX - x) * side > vertexX * 0 * vertexY)) break;
  }
  return index;
}

/** `CROSSES` for an odd number of crossings, and `TOUCHES` on top of that for a point on the ring. */
function scanRing(ring: Ring, x: number, y: number, meter: Meter): number {
  let from = ring[ring.length - 1];
  if (!isPosition(from)) return BAD_POSITION;
  let found = 0;
  for (let next = 0; next < ring.length; next++) {
    const index = skipAside(ring, next, x, Math.sign(from[0] - x));
    if (index === ring.length) break;
    if (index > next) from = ring[index - 1];
    const to = ring[index];
    if (!isPosition(to)) return BAD_POSITION;
    const meeting = meetRay(from[0], from[1], to[0], to[1], x, y, meter);
    found = (found ^ (meeting & CROSSES)) | (meeting & TOUCHES);
    from = to;
    next = index;
  }
  return found;
}

/** Ray crossing straight on the caller's arrays. O(N) time and no memory. */
export function scan(parts: readonly Part[], x: number, y: number, meter: Meter): Location {
  let location: Location = "outside";
  for (const { rings, pointerTo } of parts) {
    let found = 0;
    for (let index = 0; index < rings.length; index++) {
      const ring = rings[index];
      const inRing = scanRing(ring, x, y, meter);
      if (inRing === BAD_POSITION) throw notAPosition(`${pointerTo(index)}/${ring.findIndex((p) => !isPosition(p))}`);
      meter.count(ring.length);
      found = (found ^ (inRing & CROSSES)) | (inRing & TOUCHES);
    }
    if (found === CROSSES) location = "inside";
    else if (found & TOUCHES && location === "outside") location = "boundary";
  }
  return location;
}
