import { InputError } from "../../kit/errors.ts";
import { isLabel, type Label, LabelIndex } from "../../kit/label.ts";
import type { Edge, EulerInput, Trail } from "./types.ts";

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

const UNREAD = -1;

/**
 * The ends of the edges whose labels are both natural numbers, and `UNREAD` for the others. The
 * pairs lie scattered in memory, and a loop that does nothing else fetches many of them at once.
 */
function naturalEnds(edges: readonly Edge[]): Int32Array {
  const ends = new Int32Array(2 * edges.length).fill(UNREAD);
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index];
    if (!Array.isArray(edge) || edge.length !== 2) continue;
    const from = edge[0];
    const to = edge[1];
    if (typeof from !== "number" || typeof to !== "number") continue;
    if ((from & 0x7fffffff) !== from || (to & 0x7fffffff) !== to) continue;
    ends[2 * index] = from;
    ends[2 * index + 1] = to;
  }
  return ends;
}

function checkedLabel(edges: readonly Edge[], index: number, side: number): Label {
  const edge = edges[index];
  const isPair = Array.isArray(edge) && edge.length === 2;
  if (isPair && isLabel(edge[side])) return edge[side];
  const pointer = isPair ? `/edges/${index}/${side}` : `/edges/${index}`;
  throw new InputError("invalid", { code: "wrong-type", params: { expected: isPair ? "label" : "pair" }, pointer });
}

/** Turns `naturalEnds` into vertices' numbers. Code after so hot a loop would keep undoing its optimisation. */
function numberEnds(ends: Int32Array, edges: readonly Edge[], names: LabelIndex): Int32Array {
  for (let half = 0; half < ends.length; half++) {
    const label = ends[half];
    ends[half] = label === UNREAD ? names.add(checkedLabel(edges, half >> 1, half & 1)) : names.addNatural(label);
  }
  return ends;
}

export function graphOf({ edges, directed = false }: EulerInput): LabelledGraph {
  const names = new LabelIndex(2 * edges.length);
  const ends = numberEnds(naturalEnds(edges), edges, names);
  return { ends, vertexCount: names.labels.length, directed, names };
}

/** For each vertex, how many trails must begin or end there (undirected), or out-degree minus in-degree. */
export function imbalances({ ends, vertexCount, directed }: Graph): Int32Array {
  const imbalance = new Int32Array(vertexCount);
  // Out minus in has the parity of the degree.
  const mask = directed ? -1 : 1;
  for (let half = 0; half < ends.length; half += 2) {
    imbalance[ends[half]] = (imbalance[ends[half]] + 1) & mask;
    imbalance[ends[half + 1]] = (imbalance[ends[half + 1]] - 1) & mask;
  }
  return imbalance;
}

/** The trail along these half-edges, in the input's own labels. */
export function trailAlong({ ends, names: { labels } }: LabelledGraph, halves: ArrayLike<number>): Trail {
  if (halves.length === 0) return { vertices: [], edgeIndexes: [] };
  const trail: Trail = { vertices: new Array(halves.length + 1), edgeIndexes: new Array(halves.length) };
  const { vertices, edgeIndexes } = trail;
  vertices[0] = labels[ends[halves[0]]];
  for (let step = 0; step < halves.length; step++) {
    vertices[step + 1] = labels[ends[halves[step] ^ 1]];
    edgeIndexes[step] = halves[step] >> 1;
  }
  return trail;
}

export function isClosed({ ends }: Graph, halves: ArrayLike<number>): boolean {
  return halves.length === 0 || ends[halves[0]] === ends[halves[halves.length - 1] ^ 1];
}
