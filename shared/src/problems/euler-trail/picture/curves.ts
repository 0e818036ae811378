import type { Point } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import type { Graph } from "../graph.ts";

/** A cubic Bézier curve. */
export type Curve = [Point, Point, Point, Point];

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const blend = (axis: number): number =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return [blend(0), blend(1)];
}

function bow(from: Point, to: Point, offset: number): Curve {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const aside = offset / (Math.hypot(dx, dy) || 1);
  const control = (t: number): Point => [from[0] + t * dx - aside * dy, from[1] + t * dy + aside * dx];
  return [from, control(1 / 3), control(2 / 3), to];
}

/** Loops point away from the drawing's centre, and fan out when a vertex has several. */
function loop(at: Point, centre: Point, index: number, count: number): Curve {
  const outward = Math.atan2(at[1] - centre[1] - 1, at[0] - centre[0]);
  const spacing = Math.min(1.5, (2 * Math.PI) / count);
  const angle = outward + (index - (count - 1) / 2) * spacing;
  const control = (turn: number): Point => [at[0] + 90 * Math.cos(angle + turn), at[1] + 90 * Math.sin(angle + turn)];
  return [at, control(-0.48 * spacing), control(0.48 * spacing), at];
}

/** Each edge as a curve from its first end to its second, with parallel edges and loops drawn apart. */
export function edgeCurves({ ends, vertexCount }: Graph, points: Point[], centre: Point): Curve[] {
  const bundleOf = (edge: number): number =>
    Math.min(ends[2 * edge], ends[2 * edge + 1]) * vertexCount + Math.max(ends[2 * edge], ends[2 * edge + 1]);
  const sizes = new Map<number, number>();
  const places = range(ends.length / 2).map((edge) => {
    const place = sizes.get(bundleOf(edge)) ?? 0;
    sizes.set(bundleOf(edge), place + 1);
    return place;
  });
  return places.map((place, edge) => {
    const [from, to, size] = [ends[2 * edge], ends[2 * edge + 1], sizes.get(bundleOf(edge)) ?? 1];
    if (from === to) return loop(points[from], centre, place, size);
    const offset = (place - (size - 1) / 2) * Math.min(56, 180 / size);
    return bow(points[from], points[to], from < to ? offset : -offset);
  });
}
