import type { Point } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import type { Graph } from "../graph.ts";

/** A vertex this near an edge seems to lie on it. */
const NEAR = 24;

function turn([ax, ay]: Point, [bx, by]: Point, [x, y]: Point): number {
  return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
}

function isBeside(from: Point, to: Point, point: Point): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [length, along] = [Math.hypot(dx, dy), dx * (point[0] - from[0]) + dy * (point[1] - from[1])];
  return along > 0 && along < length ** 2 && Math.abs(turn(from, to, point)) < NEAR * length;
}

/** How hard a drawing is to read: its crossings, and thrice its vertices that seem to lie on an edge. */
export function clutterOf({ ends }: Graph, points: Point[]): number {
  const edges = range(ends.length / 2).map((edge) => [points[ends[2 * edge]], points[ends[2 * edge + 1]]]);
  let clutter = 0;
  for (const [index, [a, b]] of edges.entries()) {
    clutter += 3 * points.filter((point) => point !== a && point !== b && isBeside(a, b, point)).length;
    const crosses = ([c, d]: Point[]): boolean =>
      turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    clutter += edges.slice(0, index).filter(crosses).length;
  }
  return clutter;
}
