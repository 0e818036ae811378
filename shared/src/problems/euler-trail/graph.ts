import { InputError } from "../../kit/errors.ts";
import { isLabel, LabelIndex } from "../../kit/label.ts";
import type { EulerInput, Trail } from "./types.ts";

/**
 * A multigraph as half-edges. Edge e is the pair 2e and 2e + 1, so `half ^ 1` is the way back:
 * a half-edge leaves `ends[half]` and arrives at `ends[half ^ 1]`.
 */
export interface Graph {
  ends: Int32Array;
  vertexCount: number;
  /** Only the even half-edges of a directed graph can be walked. */
  directed: boolean;
}

export interface LabelledGraph extends Graph {
  names: LabelIndex;
}

export const NO_EDGE = -1;

export function graphOf({ edges, directed = false }: EulerInput): LabelledGraph {
  const names = new LabelIndex(2 * edges.length);
  const ends = new Int32Array(2 * edges.length);
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length !== 2) {
      throw new InputError("invalid", { code: "wrong-type", params: { expected: "pair" }, pointer: `/edges/${index}` });
    }
    for (let side = 0; side < 2; side++) {
      if (!isLabel(edge[side])) {
        const pointer = `/edges/${index}/${side}`;
        throw new InputError("invalid", { code: "wrong-type", params: { expected: "label" }, pointer });
      }
      ends[2 * index + side] = names.add(edge[side]);
    }
  }
  return { ends, vertexCount: names.labels.length, directed, names };
}

/** For each vertex, how many trails must begin or end there (undirected), or out-degree minus in-degree. */
export function imbalances({ ends, vertexCount, directed }: Graph): Int32Array {
  const imbalance = new Int32Array(vertexCount);
  for (let half = 0; half < ends.length; half++) {
    if (directed) imbalance[ends[half]] += half & 1 ? -1 : 1;
    else imbalance[ends[half]] ^= 1;
  }
  return imbalance;
}

/** The trail along these half-edges, in the input's own labels. */
export function trailAlong({ ends, names: { labels } }: LabelledGraph, halves: ArrayLike<number>): Trail {
  if (halves.length === 0) return { vertices: [], edgeIndexes: [] };
  const trail: Trail = { vertices: new Array(halves.length + 1), edgeIndexes: new Array(halves.length) };
  trail.vertices[0] = labels[ends[halves[0]]];
  for (let step = 0; step < halves.length; step++) {
    trail.vertices[step + 1] = labels[ends[halves[step] ^ 1]];
    trail.edgeIndexes[step] = halves[step] >> 1;
  }
  return trail;
}

export function isClosed({ ends }: Graph, halves: ArrayLike<number>): boolean {
  return halves.length === 0 || ends[halves[0]] === ends[halves[halves.length - 1] ^ 1];
}
