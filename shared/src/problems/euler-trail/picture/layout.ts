import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import type { Point } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import { type Graph, graphOf, type LabelledGraph } from "../graph.ts";
import type { EulerInput } from "../types.ts";
import { clutterOf } from "./clutter.ts";

/** Larger or denser graphs stay tangled from any start. */
const SMALL = 14;
const SMALL_EDGES = 20;

/** The side of the square that a drawing fills. It grows, so that vertices keep their size and their room. */
export function sideFor(vertexCount: number): number {
  return Math.max(300, Math.round(75 * Math.sqrt(vertexCount)));
}

/** Scales and centres points into a square. */
function fitted(points: Point[], side: number): Point[] {
  // Halved first, so that the span between two huge doubles stays finite.
  const spans = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis] / 2);
    const least = values.reduce((a, b) => Math.min(a, b), Infinity);
    return { least, length: values.reduce((a, b) => Math.max(a, b), -Infinity) - least };
  });
  const longest = Math.max(spans[0].length, spans[1].length) || 1;
  const fit = (value: number, axis: number): number =>
    side * (0.5 + (value / 2 - spans[axis].least - spans[axis].length / 2) / longest);
  return points.map(([x, y]) => [fit(x, 0), fit(y, 1)]);
}

/** The vertices on a circle, in the order of a depth-first search, so that most edges start out uncrossed. */
function onCircle({ ends, vertexCount }: Graph, root: number, side: number): Point[] {
  const order = new Map<number, number>();
  const visit = (vertex: number): void => {
    if (order.has(vertex)) return;
    order.set(vertex, order.size);
    for (const [half, end] of ends.entries()) if (end === vertex) visit(ends[half ^ 1]);
  };
  for (const vertex of [root, ...range(vertexCount)]) visit(vertex);
  return range(vertexCount).map((vertex) => {
    const angle = (2 * Math.PI * (order.get(vertex) ?? 0)) / vertexCount;
    return [(side / 2) * (1 - Math.cos(angle)), (side / 2) * (1 - Math.sin(angle))];
  });
}

/** Lets the vertices that have no place settle among those that have one. */
function settled({ ends, vertexCount }: Graph, fixed: (Point | undefined)[], side: number, start?: Point[]): Point[] {
  const nodes = fixed.map(
    (point, vertex): SimulationNodeDatum =>
      point ? { fx: point[0], fy: point[1] } : { x: start?.[vertex][0], y: start?.[vertex][1] },
  );
  const links = range(ends.length / 2)
    .map((edge) => ({ source: ends[2 * edge], target: ends[2 * edge + 1] }))
    .filter(({ source, target }) => source !== target);
  const ticks = Math.max(20, Math.min(150, Math.floor(30_000 / vertexCount)));
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force("edges", forceLink(links).distance(70))
    .force("apart", forceManyBody().strength(-600))
    .force("x", forceX(side / 2))
    .force("y", forceY(side / 2))
    .tick(ticks);
  return nodes.map(({ x = 0, y = 0 }) => [x, y]);
}

/** How many vertices the costly part of `placeVertices` handles: all of them, unless each has a position. */
export function verticesToLayOut(input: EulerInput): number {
  const { labels } = graphOf(input).names;
  return labels.every((label) => Object.hasOwn(input.positions ?? {}, label)) ? 0 : labels.length;
}

/** A point for every vertex, within a square of `sideFor()`. The same input always gets the same ones. */
export function placeVertices(graph: LabelledGraph, positions: EulerInput["positions"] = {}): Point[] {
  const side = sideFor(graph.vertexCount);
  const given = graph.names.labels.map((label): Point | undefined =>
    Object.hasOwn(positions, label) ? [...positions[label]] : undefined,
  );
  const known = fitted(
    given.filter((point) => point !== undefined),
    side,
  );
  if (known.length === given.length) return known;
  const fixed = given.map((point) => point && known.shift());
  const drawn = (start?: Point[]): Point[] => fitted(settled(graph, fixed, side, start), side);
  if (graph.vertexCount > SMALL || graph.ends.length > 2 * SMALL_EDGES) return drawn();

  // Forces get stuck in tangles, so a small graph gets three starts: two circles, and d3's own spiral.
  const starts = [onCircle(graph, 0, side), undefined, onCircle(graph, Math.floor((2 * graph.vertexCount) / 3), side)];
  let best = { points: [] as Point[], clutter: Infinity };
  for (const start of starts) {
    const points = drawn(start);
    const clutter = clutterOf(graph, points);
    if (clutter === 0) return points;
    if (clutter < best.clutter) best = { points, clutter };
  }
  return best.points;
}
