import { side } from "../orientation.ts";
import type { Meeting } from "./steps.ts";

export type Point = { x: number; y: number };
export type Edge = { id: number; from: Point; to: Point };

/** The half-plane test: 1 left of the edge, -1 right, 0 in line. */
export function sideOf({ from, to }: Edge, { x, y }: Point): number {
  // The exact sign of
  // (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)
  return side(from.x, from.y, to.x, to.y, x, y);
}

function isBetween(a: number, value: number, b: number): boolean {
  return Math.min(a, b) <= value && value <= Math.max(a, b);
}

/** How an edge meets the ray that goes up from the point. */
export function meet(edge: Edge, point: Point): Meeting {
  const { from, to } = edge;
  if (!isBetween(from.x, point.x, to.x)) return "misses";
  const turn = sideOf(edge, point);
  if (turn === 0) {
    return isBetween(from.y, point.y, to.y) ? "touches" : "misses";
  }
  // A vertex on the ray's line counts as left of it.
  const startsLeft = from.x <= point.x;
  const endsLeft = to.x <= point.x;
  if (startsLeft === endsLeft) return "misses";
  const isAbove = startsLeft ? turn < 0 : turn > 0;
  return isAbove ? "crosses" : "misses";
}
