import type { Steps } from "../../../kit/trace.ts";
import { freeExit, type Graph } from "./edges.ts";
import type { EulerStep } from "./steps.ts";

export function* depthFirst(graph: Graph, start: number): Steps<EulerStep, number[]> {
  const stack: number[] = [];
  const finished: number[] = [];
  let vertex = start;
  while (true) {
    const half = freeExit(graph, vertex);
    if (half !== undefined) {
      graph.used[half >> 1] = true;
      stack.push(half);
      vertex = graph.ends[half ^ 1];
      yield { type: "walk", edge: half >> 1, from: graph.labels[graph.ends[half]], to: graph.labels[vertex] };
    } else {
      // Stuck: the last edge is final. Step back.
      const last = stack.pop();
      if (last === undefined) return finished.reverse();
      finished.push(last);
      vertex = graph.ends[last];
      yield { type: "retreat", from: graph.labels[graph.ends[last ^ 1]], to: graph.labels[vertex] };
    }
  }
}
