import type { Label } from "../../kit/label.ts";
import { graphOf, imbalances, isClosed, type LabelledGraph, trailAlong } from "./graph.ts";
import { strokesOf } from "./strokes.ts";
import type { EulerInput, EulerResult, EulerTrail, Obstacle } from "./types.ts";
import { Walker } from "./walker.ts";

function obstacle(reason: Obstacle["reason"], witness: Label[]): Obstacle {
  return { solvable: false, reason, witness };
}

function findTrail(graph: LabelledGraph, start: Label | undefined): EulerTrail | Obstacle {
  const { ends, directed, names } = graph;
  const { labels } = names;
  if (ends.length === 0) return { solvable: true, closed: true, vertices: [], edgeIndexes: [] };

  // Degrees: one trail has two ends, and in a directed graph one beginning.
  const imbalance = imbalances(graph);
  const surplus = imbalance.reduce((sum, each) => sum + Math.max(0, each), 0);
  if (surplus > (directed ? 1 : 2)) {
    const uneven = labels.filter((_, vertex) => imbalance[vertex] !== 0);
    return obstacle(directed ? "unbalanced" : "odd-degrees", uneven);
  }

  // Connectivity: a walk from a fit start uses all of its component, and nothing else.
  const canStart = (vertex: number): boolean => vertex >= 0 && (surplus === 0 || imbalance[vertex] > 0);
  const wanted = start === undefined ? Math.max(0, imbalance.indexOf(1)) : names.indexOf(start);
  const first = canStart(wanted) ? wanted : Math.max(0, imbalance.indexOf(1));
  const walker = new Walker(graph);
  const halves = walker.walkFrom(first);
  const missed = walker.unfinishedVertex();
  if (missed !== undefined) return obstacle("disconnected", [labels[first], labels[missed]]);

  if (first === wanted) return { solvable: true, closed: isClosed(graph, halves), ...trailAlong(graph, halves) };
  const starts = labels.filter((_, vertex) => canStart(vertex));
  return obstacle("wrong-start", starts);
}

/**
 * A trail that uses every edge exactly once, or the reason that none exists. O(N + M), no recursion.
 *
 * @example
 * findEulerTrail({ edges: [["a", "b"], ["b", "c"], ["c", "a"]] });
 * // { solvable: true, closed: true, vertices: ["a", "b", "c", "a"], edgeIndexes: [0, 1, 2] }
 */
export function findEulerTrail(input: EulerInput): EulerResult {
  const graph = graphOf(input);
  const result = findTrail(graph, input.start);
  if (!input.strokes) return result;
  if (!result.solvable || input.edges.length === 0) return { ...result, strokes: strokesOf(graph) };
  return { ...result, strokes: [{ vertices: result.vertices, edgeIndexes: result.edgeIndexes }] };
}
