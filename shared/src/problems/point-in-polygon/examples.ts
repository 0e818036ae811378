import type { PolygonInput, Position } from "./types.ts";

/** Positions as they are written on paper: "0,0 4,0". */
function positions(pairs: string): Position[] {
  return pairs.split(" ").map((pair) => pair.split(",").map(Number));
}

/** Convex, so that every method takes it. */
export const reserve: PolygonInput = {
  polygon: positions("0,3 2,0 7,0 10,4 8,8 3,7"),
  points: positions("5,4 9,1 9,6"),
};

export const bays: PolygonInput = {
  polygon: positions("0,1 5,0 10,1 9,3 3,3 4,5 10,5 8,9 6,7 4,9 1,8"),
  points: positions("7,2 6.5,4 2,5"),
};

/** The rays pass through a corner, graze a tip, and run along an edge. */
export const cornerCases: PolygonInput = {
  polygon: positions("0,0 10,0 10,9 8,9 8,6 6,3 5,5 7,7 2,9 0,7"),
  points: positions("2,2 7,1 8,2"),
};

/** The source's own example: one gap of 0.001 makes a thousand equal slabs. */
export const sliver: PolygonInput = {
  polygon: positions("0,0 0.001,1 1,1 1,0"),
  points: positions("0.5,0.5"),
};

export const lake: PolygonInput = {
  polygon: { type: "Polygon", coordinates: [positions("0,2 4,0 10,1 9,8 2,9"), positions("3,3 7,3 6,6 4,6")] },
  points: positions("5,4 5,1.5"),
};

export const pentagram: PolygonInput = {
  polygon: positions("2,0 5,9 8,0 0,6 10,6"),
  points: positions("4.5,4 7.5,5"),
};

/** Doubles put the first point off the edge, though 0.7 + 0.3 = 1. */
export const tenths: PolygonInput = {
  polygon: positions("0,0 1,0 0,1"),
  points: positions("0.7,0.3 0.1,0.9 0.7,0.4"),
};
