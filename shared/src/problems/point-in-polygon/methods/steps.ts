import type { Steps } from "../../../kit/trace.ts";
import type { Location } from "../types.ts";

export type Meeting = "misses" | "crosses" | "touches";

/** Edges are numbered through all the rings; edge i leaves vertex i. */
export type PolygonStep =
  | { type: "measure"; left: number; right: number; width: number; count: number; cost: number }
  | { type: "file"; edge: number; first: number; last: number; cost: number }
  | { type: "cut"; cuts: number; cost: number }
  | { type: "stack"; left: number; right: number; edges: number; tangled: boolean; cost: number }
  | { type: "point"; point: number; at: [number, number]; cost: 0 }
  | { type: "beside" }
  | { type: "jump"; slab: number }
  | { type: "half-plane"; edge: number; side: number }
  | { type: "halve"; cut: number; isRight: boolean }
  | { type: "slab"; left: number | null; right: number | null; edges: number; tangled: boolean; cost: 0 }
  | { type: "on-cut"; edge: number; touches: boolean }
  | { type: "compare"; edge: number; side: number }
  | { type: "count"; above: number; cost: 0 }
  | { type: "ray"; edge: number; meeting: Meeting; crossings: number }
  | { type: "verdict"; point: number; location: Location; cost: 0 };

export type Traced<Returned> = Steps<PolygonStep, Returned>;
