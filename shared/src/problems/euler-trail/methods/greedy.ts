import type { Steps } from "../../../kit/trace.ts";
import { freeExit, type Graph } from "./edges.ts";
import type { EulerStep } from "./steps.ts";

export function* greedy(graph: Graph, start: number): Steps<EulerStep, number[]> {
  const trail: number[] = [];
  let vertex = start;
  let half = freeExit(graph, vertex);
  while (half !== undefined) {
    graph.used[half >> 1] = true;
    trail.push(half);
    vertex = graph.ends[half ^ 1];
    yield { type: "walk", edge: half >> 1, from: graph.labels[graph.ends[half]], to: graph.labels[vertex] };
    half = freeExit(graph, vertex);
  }
  // Stuck, perhaps with edges left elsewhere.
  yield { type: "stuck", vertex: graph.labels[vertex] };
  return trail;
}
