import type { Graph } from "./graph.ts";

/**
 * Each vertex's unused half-edges, as a circular doubly linked list: node i has its successor at
 * 2i and its predecessor at 2i + 1. The lists' heads follow the half-edges, one for each vertex.
 */
function exitLists({ ends, vertexCount, directed }: Graph): Int32Array {
  const links = emptyLists(ends.length, vertexCount);
  const stride = directed ? 2 : 1;
  for (let half = 0; half < ends.length; half += stride) {
    const head = ends.length + ends[half];
    const last = links[2 * head + 1];
    links[2 * half] = head;
    links[2 * half + 1] = last;
    links[2 * last] = links[2 * head + 1] = half;
  }
  return links;
}

function emptyLists(firstHead: number, count: number): Int32Array {
  const links = new Int32Array(2 * (firstHead + count));
  for (let head = firstHead; head < firstHead + count; head++) links[2 * head] = links[2 * head + 1] = head;
  return links;
}

function unlink(links: Int32Array, node: number): void {
  const next = links[2 * node];
  const previous = links[2 * node + 1];
  links[2 * previous] = next;
  links[2 * next + 1] = previous;
}

/**
 * Hierholzer's algorithm, depth-first and without recursion. All its walks together take O(N + M).
 * An edge leaves the lists of both its ends at once: skipping it later would cost a second cache miss.
 */
export class Walker {
  readonly #graph: Graph;
  readonly #links: Int32Array;
  /** The stack grows from the front of this array and finished trails from its back; no edge is in both. */
  readonly #halves: Int32Array;
  #finishedFrom: number;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#links = exitLists(graph);
    this.#halves = new Int32Array(graph.ends.length / 2);
    this.#finishedFrom = this.#halves.length;
  }

  /** The half-edges of a trail through all unused edges in reach. `start` must be able to begin one. */
  walkFrom(start: number): Int32Array {
    const { ends } = this.#graph;
    const [halves, end] = [this.#halves, this.#finishedFrom];
    let vertex = start;
    let depth = 0;
    let finishedFrom = end;
    while (depth < finishedFrom) {
      if (this.canLeave(vertex)) {
        const exit = this.leave(vertex);
        halves[depth++] = exit;
        vertex = ends[exit ^ 1];
      } else if (depth > 0) {
        halves[--finishedFrom] = halves[--depth];
        vertex = ends[halves[finishedFrom]];
      } else break;
    }
    // If the stack has met the finished part, no edge is left, and the trail already stands in order.
    this.#finishedFrom = finishedFrom - depth;
    return halves.subarray(this.#finishedFrom, end);
  }

  /** Whether some unused edge leaves the vertex. */
  canLeave(vertex: number): boolean {
    const { ends } = this.#graph;
    return this.#links[2 * (ends.length + vertex)] < ends.length;
  }

  /** Takes one unused half-edge from a vertex that has some. */
  leave(vertex: number): number {
    const exit = this.#links[2 * (this.#graph.ends.length + vertex)];
    unlink(this.#links, exit);
    if (!this.#graph.directed) unlink(this.#links, exit ^ 1);
    return exit;
  }

  /** The first vertex that an unused edge leaves, if there is one. */
  unfinishedVertex(): number | undefined {
    for (let vertex = 0; vertex < this.#graph.vertexCount; vertex++) if (this.canLeave(vertex)) return vertex;
    return undefined;
  }
}
