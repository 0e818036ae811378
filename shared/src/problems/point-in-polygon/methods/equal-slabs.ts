import type { Steps } from "../../../kit/trace.ts";
import { distinctXs, leastGap } from "../slabs.ts";
import type { Location } from "../types.ts";
import { type Edge, type Point, sideOf } from "./edges.ts";
import type { PolygonStep } from "./steps.ts";

export interface EqualSlabs {
  left: number;
  right: number;
  width: number;
  slabs: Edge[][];
}

function slabAt({ left, width, slabs }: EqualSlabs, x: number): number {
  const index = Math.floor((x - left) / width);
  return Math.min(index, slabs.length - 1);
}

/** The edges go anticlockwise around a convex polygon. */
export function* cutEqually(edges: Edge[]): Steps<PolygonStep, EqualSlabs> {
  const xs = distinctXs(edges);
  const [left, right] = [xs[0], xs[xs.length - 1]];
  const width = leastGap(xs);
  const count = Math.ceil((right - left) / width);
  yield { type: "measure", left, right, width, count, cost: edges.length };
  const slabs = Array.from({ length: count }, (): Edge[] => []);
  const table = { left, right, width, slabs };
  for (const edge of edges) {
    const first = slabAt(table, Math.min(edge.from.x, edge.to.x));
    const last = slabAt(table, Math.max(edge.from.x, edge.to.x));
    for (let i = first; i <= last; i++) slabs[i].push(edge);
    yield { type: "file", edge: edge.id, first, last, cost: last - first + 1 };
  }
  return table;
}

export function* equalSlabs(table: EqualSlabs, point: Point): Steps<PolygonStep, Location> {
  if (point.x < table.left || point.x > table.right) {
    // No slab reaches this far.
    yield { type: "beside" };
    return "outside";
  }
  const slab = slabAt(table, point.x);
  yield { type: "jump", slab };
  let location: Location = "inside";
  for (const edge of table.slabs[slab]) {
    const side = sideOf(edge, point);
    yield { type: "half-plane", edge: edge.id, side };
    if (side < 0) return "outside";
    if (side === 0) location = "boundary";
  }
  return location;
}
