import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type SimulationNodeDatum } from "d3-force";
import type { Point } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import type { Graph, LabelledGraph } from "../graph.ts";
import type { EulerInput } from "../types.ts";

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

/** Lets the vertices that have no place settle among those that have one. */
function settled({ ends, vertexCount }: Graph, fixed: (Point | undefined)[], side: number): Point[] {
  const nodes = fixed.map((point): SimulationNodeDatum => (point ? { fx: point[0], fy: point[1] } : {}));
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
  return fitted(settled(graph, fixed, side), side);
}
