import { type Graph, NO_EDGE } from "./graph.ts";

/** Each vertex's exits side by side, as pairs of a half-edge and its target: a step then costs one cache miss. */
function listExits({ ends, vertexCount, directed }: Graph): { exits: Int32Array; bounds: Int32Array } {
  const stride = directed ? 2 : 1;
  // For vertex v, its untried exits run from bounds[2v] up to bounds[2v + 1].
  const bounds = new Int32Array(2 * vertexCount);
  for (let half = 0; half < ends.length; half += stride) bounds[2 * ends[half]] += 2;
  for (let vertex = 0, end = 0; vertex < vertexCount; vertex++) {
    end += bounds[2 * vertex];
    bounds[2 * vertex] = bounds[2 * vertex + 1] = end;
  }
  const exits = new Int32Array((2 * ends.length) / stride);
  for (let half = ends.length - stride; half >= 0; half -= stride) {
    const slot = bounds[2 * ends[half]] - 2;
    bounds[2 * ends[half]] = slot;
    exits[slot] = half;
    exits[slot + 1] = ends[half ^ 1];
  }
  return { exits, bounds };
}

/** Hierholzer's algorithm, depth-first and without recursion. All its walks together take O(N + M). */
export class Walker {
  readonly #exits: Int32Array;
  readonly #bounds: Int32Array;
  /** One bit an edge. */
  readonly #used: Uint8Array;
  /** The stack grows from the front of this array and finished trails from its back; no edge is in both. */
  readonly #halves: Int32Array;
  /** The vertex that each edge on the stack left. */
  readonly #origins: Int32Array;
  #finishedFrom: number;

  constructor(graph: Graph) {
    const edgeCount = graph.ends.length / 2;
    ({ exits: this.#exits, bounds: this.#bounds } = listExits(graph));
    this.#used = new Uint8Array(Math.ceil(edgeCount / 8));
    this.#halves = new Int32Array(edgeCount);
    this.#origins = new Int32Array(edgeCount);
    this.#finishedFrom = edgeCount;
  }

  #isUsed(edge: number): boolean {
    return (this.#used[edge >> 3] & (1 << (edge & 7))) !== 0;
  }

  /** The half-edges of a trail through all unused edges in reach. `start` must be able to begin one. */
  walkFrom(start: number): Int32Array {
    const [exits, bounds, halves, origins] = [this.#exits, this.#bounds, this.#halves, this.#origins];
    const end = this.#finishedFrom;
    let [vertex, depth, finishedFrom] = [start, 0, end];
    for (;;) {
      let slot = bounds[2 * vertex];
      const last = bounds[2 * vertex + 1];
      while (slot < last && this.#isUsed(exits[slot] >> 1)) slot += 2;
      bounds[2 * vertex] = slot + 2;
      if (slot < last) {
        const edge = exits[slot] >> 1;
        this.#used[edge >> 3] |= 1 << (edge & 7);
        halves[depth] = exits[slot];
        origins[depth++] = vertex;
        vertex = exits[slot + 1];
      } else if (depth > 0) {
        halves[--finishedFrom] = halves[--depth];
        vertex = origins[depth];
      } else break;
    }
    this.#finishedFrom = finishedFrom;
    return halves.subarray(finishedFrom, end);
  }

  /** An edge that no walk has used, or `NO_EDGE`. */
  unusedEdge(): number {
    return this.#finishedFrom === 0 ? NO_EDGE : this.#halves.findIndex((_, edge) => !this.#isUsed(edge));
  }
}
