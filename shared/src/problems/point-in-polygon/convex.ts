import { type Edge, sideOf } from "./methods/edges.ts";
import { reversed } from "./slabs.ts";

/** 1 if the edge goes right, or straight up; otherwise -1. */
function headingOf({ from, to }: Edge): number {
  return to.x > from.x || (to.x === from.x && to.y > from.y) ? 1 : -1;
}

/** A ring's edges turned anticlockwise, without those of no length; nothing unless it is convex and has an area. */
export function convexEdges(ring: readonly Edge[]): Edge[] | undefined {
  const edges = ring.filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
  const turns = new Set<number>();
  let reversals = 0;
  for (const [index, edge] of edges.entries()) {
    const next = edges[(index + 1) % edges.length];
    const turn = sideOf(edge, next.to);
    const reverses = headingOf(edge) !== headingOf(next);
    if (turn === 0 && reverses) return undefined;
    if (turn !== 0) turns.add(turn);
    reversals += Number(reverses);
  }
  // A pentagram also turns one way only, but it goes round twice.
  if (turns.size !== 1 || reversals !== 2) return undefined;
  return turns.has(1) ? edges : edges.map(reversed);
}
