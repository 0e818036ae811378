import type { Label } from "../../../kit/label.ts";
import type { Obstacle } from "../types.ts";

export type EulerStep =
  | { type: "obstacle"; reason: Obstacle["reason"]; witness: Label[] }
  | { type: "start"; vertex: Label; forced: boolean }
  | { type: "walk"; edge: number; from: Label; to: Label }
  | { type: "stuck"; vertex: Label }
  | { type: "scan"; vertex: Label; position: number }
  | { type: "splice"; position: number; length: number; cost: number }
  | { type: "enqueue"; length: number; cost: number }
  | { type: "dequeue"; vertex: Label }
  | { type: "retreat"; from: Label; to: Label }
  | { type: "finish"; missed: number; cost: 0 };
