import { isPosition, notAPosition, type Part, ringSize } from "../region.ts";

/** Every edge of a region, those of one polygon together. */
export interface Edges {
  count: number;
  /** Four numbers an edge: x and y of its left end, then of its right end. */
  ends: Float64Array;
  partOf: Int32Array;
  partCount: number;
  /** The vertices' coordinates, ascending. */
  xs: Float64Array;
  ys: Float64Array;
}

function checkedSize({ rings, pointerTo }: Part): number {
  return rings.reduce((size, ring, index) => {
    const bad = ring.findIndex((position) => !isPosition(position));
    if (bad >= 0) throw notAPosition(`${pointerTo(index)}/${bad}`);
    return size + ringSize(ring);
  }, 0);
}

export function edgesOf(parts: readonly Part[]): Edges {
  const count = parts.reduce((sum, part) => sum + checkedSize(part), 0);
  const ends = new Float64Array(4 * count);
  const partOf = new Int32Array(count);
  const [xs, ys] = [new Float64Array(count), new Float64Array(count)];
  let edge = 0;
  parts.forEach(({ rings }, part) => {
    for (const ring of rings) {
      const size = ringSize(ring);
      let from = ring[size - 1];
      for (let index = 0; index < size; index++) {
        const to = ring[index];
        const left = from[0] <= to[0] ? from : to;
        const right = left === from ? to : from;
        ends[4 * edge] = left[0];
        ends[4 * edge + 1] = left[1];
        ends[4 * edge + 2] = right[0];
        ends[4 * edge + 3] = right[1];
        xs[edge] = to[0];
        ys[edge] = to[1];
        partOf[edge++] = part;
        from = to;
      }
    }
  });
  return { count, ends, partOf, partCount: parts.length, xs: xs.sort(), ys: ys.sort() };
}
