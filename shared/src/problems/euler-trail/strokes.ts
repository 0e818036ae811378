import { graphOf, imbalances, type LabelledGraph, trailAlong } from "./graph.ts";
import type { EulerInput, Trail } from "./types.ts";
import { Walker } from "./walker.ts";

/** Joins one new vertex to the others, so that every vertex is balanced. */
function balancedEnds(graph: LabelledGraph, hub: number): Int32Array {
  const imbalance = imbalances(graph);
  const ends = new Int32Array(graph.ends.length + 2 * imbalance.reduce((sum, each) => sum + Math.abs(each), 0));
  ends.set(graph.ends);
  let half = graph.ends.length;
  imbalance.forEach((surplus, vertex) => {
    for (let added = 0; added < Math.abs(surplus); added++) {
      ends[half++] = surplus > 0 ? hub : vertex;
      ends[half++] = surplus > 0 ? vertex : hub;
    }
  });
  return ends;
}

export function strokesOf(graph: LabelledGraph): Trail[] {
  const hub = graph.vertexCount;
  const walker = new Walker({ ...graph, ends: balancedEnds(graph, hub), vertexCount: hub + 1 });
  const strokes: Trail[] = [];
  // The tour from the hub falls into strokes at the added edges. Balanced components follow, one each.
  for (let start = hub; start >= 0; start--) {
    const tour = walker.walkFrom(start);
    for (let from = 0, to = 0; to <= tour.length; to++) {
      if (to < tour.length && tour[to] < graph.ends.length) continue;
      if (from < to) strokes.push(trailAlong(graph, tour.subarray(from, to)));
      from = to + 1;
    }
  }
  return strokes;
}

/**
 * The fewest trails that together use every edge once, in O(N + M).
 *
 * @example
 * fewestStrokes({ edges: [[0, 1], [0, 2], [0, 3]] }).length; // 2
 */
export function fewestStrokes(input: EulerInput): Trail[] {
  return strokesOf(graphOf(input));
}
