import type { Steps } from "../../../kit/trace.ts";
import type { Location } from "../types.ts";
import { type Edge, meet, type Point } from "./edges.ts";
import type { PolygonStep } from "./steps.ts";

export function* rayCrossing(edges: Edge[], point: Point): Steps<PolygonStep, Location> {
  let crossings = 0;
  for (const edge of edges) {
    const meeting = meet(edge, point);
    yield { type: "ray", edge: edge.id, meeting, crossings: crossings + Number(meeting === "crosses") };
    if (meeting === "touches") return "boundary";
    if (meeting === "crosses") crossings++;
  }
  return crossings % 2 === 1 ? "inside" : "outside";
}
