import type { Edge } from "./methods/edges.ts";
import { openRings } from "./region.ts";
import type { Region } from "./types.ts";

/** The edges of each ring of each polygon, numbered as traces and pictures name them. */
export function outlineOf(region: Region): Edge[][][] {
  let id = 0;
  return openRings(region).map((rings) =>
    rings.map((ring) => {
      const points = ring.map(([x, y]) => ({ x, y }));
      return points.map((from, index) => ({ id: id++, from, to: points[(index + 1) % points.length] }));
    }),
  );
}
