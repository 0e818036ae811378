import type { Edge, EulerInput } from "./types.ts";

/** Edges between one-letter vertices: "AB BC". */
function edgesOf(pairs: string): Edge[] {
  return pairs.split(" ").map(([from, to]) => [from, to]);
}

export const house: EulerInput = {
  edges: edgesOf("AB BC CA AD DB CD DE EC"),
  positions: { A: [0, 16], B: [10, 16], C: [10, 6], D: [0, 6], E: [5, 0] },
};

/** Euler's own letters: A is the island, B and C are the banks, D lies between the river's arms. */
export const konigsberg: EulerInput = {
  edges: edgesOf("AB AB AC AC AD BD CD"),
  positions: { A: [0, 5], B: [3, 10], C: [3, 0], D: [11, 5] },
};

/** Greedy closes the first triangle, and never sees the other two. */
export const greedyTrap: EulerInput = {
  edges: edgesOf("AB BC CA BD DE EB CF FG GC"),
  positions: { A: [6, 0], B: [3.5, 4.3], C: [8.5, 4.3], D: [-1, 6], E: [3, 9.3], F: [9, 9.3], G: [13, 6] },
};

export const oneWay: EulerInput = {
  edges: edgesOf("AB BC CD DA BD DB CC AC"),
  directed: true,
  positions: { A: [0, 0], B: [10, 0], C: [10, 10], D: [0, 10] },
};
