import { type Graph, NO_EDGE } from "./graph.ts";

/** Hierholzer's algorithm, depth-first and without recursion. All its walks together take O(N + M). */
export class Walker {
  readonly #ends: Int32Array;
  /** Each vertex's untried half-edges, as a linked list. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #used: Uint8Array;
  /** The stack grows from the front of this array and finished trails from its back; no edge is in both. */
  readonly #halves: Int32Array;
  #finishedFrom: number;

  constructor({ ends, vertexCount, directed }: Graph) {
    const first = new Int32Array(vertexCount).fill(NO_EDGE);
    const next = new Int32Array(ends.length);
    const stride = directed ? 2 : 1;
    for (let half = ends.length - stride; half >= 0; half -= stride) {
      next[half] = first[ends[half]];
      first[ends[half]] = half;
    }
    [this.#ends, this.#first, this.#next] = [ends, first, next];
    this.#used = new Uint8Array(ends.length / 2);
    this.#halves = new Int32Array(ends.length / 2);
    this.#finishedFrom = ends.length / 2;
  }

  /** The half-edges of a trail through all unused edges in reach. `start` must be able to begin one. */
  walkFrom(start: number): Int32Array {
    const [ends, first, next, used, halves] = [this.#ends, this.#first, this.#next, this.#used, this.#halves];
    const end = this.#finishedFrom;
    let [vertex, depth, finishedFrom] = [start, 0, end];
    for (;;) {
      let half = first[vertex];
      while (half !== NO_EDGE && used[half >> 1]) half = next[half];
      if (half !== NO_EDGE) {
        first[vertex] = next[half];
        used[half >> 1] = 1;
        halves[depth++] = half;
        vertex = ends[half ^ 1];
        continue;
      }
      first[vertex] = NO_EDGE;
      if (depth === 0) break;
      half = halves[--depth];
      halves[--finishedFrom] = half;
      vertex = ends[half];
    }
    this.#finishedFrom = finishedFrom;
    return halves.subarray(finishedFrom, end);
  }

  /** An edge that no walk has used, or `NO_EDGE`. */
  unusedEdge(): number {
    return this.#finishedFrom === 0 ? NO_EDGE : this.#used.indexOf(0);
  }
}
