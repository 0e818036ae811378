import { partsOf } from "../region.ts";
import type { PolygonInput, PolygonResult, Position } from "../types.ts";

function linesOf(positions: readonly Position[]): string {
  return positions.map(([x, y]) => `${x} ${y}\n`).join("");
}

/** A further ring of a polygon follows a line `hole`, and a further polygon a line `polygon`. */
export function writePolygonText(input: PolygonInput): string {
  const polygons = partsOf(input.polygon).filter(({ rings }) => rings.length > 0);
  // The text form can't say that there are no vertices at all.
  if (polygons.length === 0) return `${JSON.stringify(input)}\n`;
  const vertices = polygons.map(({ rings }) => rings.map(linesOf).join("hole\n")).join("polygon\n");
  return `${vertices}points\n${linesOf(input.points)}`;
}

export function writeLocations({ locations }: PolygonResult): string {
  return locations.map((location) => `${location}\n`).join("");
}
