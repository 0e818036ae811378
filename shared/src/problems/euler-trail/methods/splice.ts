import type { Steps } from "../../../kit/trace.ts";
import { freeExit, type Graph } from "./edges.ts";
import { greedy } from "./greedy.ts";
import type { EulerStep } from "./steps.ts";

export function* splice(graph: Graph, start: number): Steps<EulerStep, number[]> {
  let trail = yield* greedy(graph, start);
  for (let at = 0; at < trail.length; at++) {
    const vertex = graph.ends[trail[at]];
    yield { type: "scan", vertex: graph.labels[vertex], position: at };
    if (freeExit(graph, vertex) === undefined) continue;
    // The detour can only end where it began.
    const detour = yield* greedy(graph, vertex);
    const rest = trail.slice(at);
    trail = trail.slice(0, at).concat(detour, rest);
    yield { type: "splice", position: at, length: detour.length, cost: trail.length };
  }
  return trail;
}
