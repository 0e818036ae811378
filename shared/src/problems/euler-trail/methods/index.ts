import type { Method, Steps } from "../../../kit/trace.ts";
import { graphOf, isClosed, type LabelledGraph, trailAlong } from "../graph.ts";
import { findEulerTrail } from "../solver.ts";
import type { EulerInput, EulerResult } from "../types.ts";
import { depthFirst } from "./depth-first.ts";
import type { Graph } from "./edges.ts";
import { greedy } from "./greedy.ts";
import { queue } from "./queue.ts";
import { splice } from "./splice.ts";
import type { EulerStep } from "./steps.ts";

/** Exits are listed backwards, so that edges are tried in the input's order. */
function teachingGraph({ ends, directed, names: { labels } }: LabelledGraph): Graph {
  const exits = labels.map((): number[] => []);
  for (let half = ends.length - 1; half >= 0; half--) {
    if (!directed || half % 2 === 0) exits[ends[half]].push(half);
  }
  return { labels, ends, exits, used: new Array(ends.length / 2).fill(false) };
}

type Walk = (graph: Graph, start: number) => Steps<EulerStep, number[]>;

/** Every method begins with Euler's test, which also tells where to start. */
function afterTheTest(walk: Walk): Method<EulerInput, EulerStep, EulerResult> {
  return {
    *run(input) {
      const tested = findEulerTrail({ ...input, strokes: false });
      if (!tested.solvable) {
        yield { type: "obstacle", reason: tested.reason, witness: tested.witness };
        return tested;
      }
      const graph = graphOf(input);
      let halves: number[] = [];
      if (input.edges.length > 0) {
        yield { type: "start", vertex: tested.vertices[0], forced: !tested.closed };
        halves = yield* walk(teachingGraph(graph), graph.names.indexOf(tested.vertices[0]));
      }
      yield { type: "finish", missed: input.edges.length - halves.length, cost: 0 };
      return { solvable: true, closed: isClosed(graph, halves), ...trailAlong(graph, halves) };
    },
  };
}

export const methods = {
  greedy: afterTheTest(greedy),
  splice: afterTheTest(splice),
  queue: afterTheTest(queue),
  "depth-first": afterTheTest(depthFirst),
};
