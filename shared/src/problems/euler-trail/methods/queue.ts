import type { Steps } from "../../../kit/trace.ts";
import { freeExit, type Graph } from "./edges.ts";
import { greedy } from "./greedy.ts";
import type { EulerStep } from "./steps.ts";

export function* queue(graph: Graph, start: number): Steps<EulerStep, number[]> {
  const trail: number[] = [];
  // Kept backwards: the array's end is the front.
  const waiting: number[] = [];
  let vertex = start;
  while (true) {
    while (freeExit(graph, vertex) !== undefined) {
      const detour = yield* greedy(graph, vertex);
      // To the front of the queue, not its back!
      for (const half of detour.reverse()) waiting.push(half);
      yield { type: "enqueue", length: detour.length, cost: detour.length };
    }
    const next = waiting.pop();
    if (next === undefined) return trail;
    trail.push(next);
    vertex = graph.ends[next ^ 1];
    yield { type: "dequeue", vertex: graph.labels[vertex] };
  }
}
