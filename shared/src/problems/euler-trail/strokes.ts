import { graphOf, imbalances, type LabelledGraph, trailAlong } from "./graph.ts";
import type { EulerInput, Trail } from "./types.ts";
import { Walker } from "./walker.ts";

const END_OF_PATH = -1;

/**
 * Walks from each vertex that must begin a stroke until it is stuck, which can only happen where one
 * must end. The paths' half-edges follow one another, each path closed by `END_OF_PATH`.
 */
function openPaths(graph: LabelledGraph, walker: Walker): Int32Array {
  const imbalance = imbalances(graph);
  const paths = new Int32Array(graph.ends.length);
  let length = 0;
  for (let start = 0; start < graph.vertexCount; start++) {
    for (; imbalance[start] > 0; imbalance[start]--) {
      let vertex = start;
      while (walker.canLeave(vertex)) {
        paths[length] = walker.leave(vertex);
        vertex = graph.ends[paths[length++] ^ 1];
      }
      paths[length++] = END_OF_PATH;
      imbalance[vertex] = graph.directed ? imbalance[vertex] + 1 : 0;
    }
  }
  return paths.subarray(0, length);
}

export function strokesOf(graph: LabelledGraph): Trail[] {
  const walker = new Walker(graph);
  const strokes: Trail[] = [];
  // The paths leave every vertex balanced, so the other edges form tours. Each is spliced into the
  // first path that meets it, and one that none meets is a stroke of its own.
  let stroke: number[] = [];
  for (const half of openPaths(graph, walker)) {
    if (half === END_OF_PATH) {
      strokes.push(trailAlong(graph, stroke));
      stroke = [];
      continue;
    }
    if (walker.canLeave(graph.ends[half])) for (const detour of walker.walkFrom(graph.ends[half])) stroke.push(detour);
    stroke.push(half);
  }
  for (let start = 0; start < graph.vertexCount; start++) {
    if (walker.canLeave(start)) strokes.push(trailAlong(graph, walker.walkFrom(start)));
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
