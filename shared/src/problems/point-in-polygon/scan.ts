import type { Meter } from "./meter.ts";
import { CROSSES, meetRay, TOUCHES } from "./ray.ts";
import { isPosition, notAPosition, type Part } from "./region.ts";
import type { Location, Ring } from "./types.ts";

const BAD_POSITION = -1;

/** `CROSSES` for an odd number of crossings, and `TOUCHES` on top of that for a point on the ring. */
function scanRing(ring: Ring, x: number, y: number, meter: Meter): number {
  let from = ring[ring.length - 1];
  if (!isPosition(from)) return BAD_POSITION;
  let fromX = from[0];
  let found = 0;
  for (let index = 0; index < ring.length; index++) {
    const to = ring[index];
    if (!isPosition(to)) return BAD_POSITION;
    const toX = to[0];
    if (fromX < x ? toX >= x : toX <= x || fromX === x) {
      const meeting = meetRay(fromX, from[1], toX, to[1], x, y, meter);
      found = (found ^ (meeting & CROSSES)) | (meeting & TOUCHES);
    }
    from = to;
    fromX = toX;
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
