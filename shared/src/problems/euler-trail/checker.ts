import { excerpt } from "../../kit/coded.ts";
import type { Label } from "../../kit/label.ts";
import { CORRECT, type Fault, type Verdict, wrong } from "../../kit/verdict.ts";
import { graphOf } from "./graph.ts";
import { findEulerTrail } from "./solver.ts";
import type { EulerAnswer, EulerFaults, EulerInput } from "./types.ts";

/** Walks the vertices in order, crossing off an edge at each step. */
function firstFault(input: EulerInput, vertices: readonly Label[]): Fault<EulerFaults> | undefined {
  const { ends, vertexCount, directed, names } = graphOf(input);
  const keyOf = (from: number, to: number): number =>
    directed || from < to ? from * vertexCount + to : to * vertexCount + from;
  const keyOfEdge = (edge: number): number => keyOf(ends[2 * edge], ends[2 * edge + 1]);
  const unused = new Map<number, number>();
  for (let edge = 0; edge < input.edges.length; edge++) {
    unused.set(keyOfEdge(edge), (unused.get(keyOfEdge(edge)) ?? 0) + 1);
  }

  for (let at = 0, previous = -1; at < vertices.length; at++) {
    const vertex = names.indexOf(vertices[at]);
    if (vertex < 0) return { code: "unknown-vertex", params: { vertex: excerpt(vertices[at]) }, at };
    if (at > 0) {
      const left = unused.get(keyOf(previous, vertex));
      if (!left) {
        const params = { step: at, from: excerpt(vertices[at - 1]), to: excerpt(vertices[at]), directed };
        return { code: left === 0 ? "edge-reused" : "no-such-edge", params, at };
      }
      unused.set(keyOf(previous, vertex), left - 1);
    } else if (input.start !== undefined && vertex !== names.indexOf(input.start)) {
      return { code: "wrong-start", params: { vertex: excerpt(vertices[0]), start: excerpt(input.start) }, at };
    }
    previous = vertex;
  }

  const missed = input.edges.length - Math.max(0, vertices.length - 1);
  if (missed === 0) return undefined;
  const [from, to] = input.edges[input.edges.findIndex((_, edge) => unused.get(keyOfEdge(edge)))].map(excerpt);
  return { code: "edges-missed", params: { missed, from, to, directed }, at: vertices.length };
}

/**
 * Accepts any Euler trail of the graph, or the true claim that it has none.
 *
 * @example
 * checkEulerTrail({ edges: [[1, 2], [2, 3]] }, { solvable: true, vertices: [3, 2, 1] }); // { verdict: "correct" }
 */
export function checkEulerTrail(input: EulerInput, answer: EulerAnswer): Verdict<EulerFaults> {
  const isSolvable = (): boolean => findEulerTrail({ ...input, strokes: false }).solvable;
  if (!answer.solvable) return isSolvable() ? wrong({ code: "trail-exists", params: {} }) : CORRECT;
  const fault = firstFault(input, answer.vertices);
  if (!fault) return CORRECT;
  // Pointing at the edges left over would suggest that a better walk could cover them.
  return wrong(fault.code === "edges-missed" && !isSolvable() ? { code: "no-trail-exists", params: {} } : fault);
}
