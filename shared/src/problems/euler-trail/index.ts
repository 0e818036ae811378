export { InputError } from "../../kit/errors.ts";
export type { Label } from "../../kit/label.ts";
export { checkEulerTrail } from "./checker.ts";
export { findEulerTrail } from "./solver.ts";
export { fewestStrokes } from "./strokes.ts";
export type { Edge, EulerAnswer, EulerInput, EulerResult, EulerTrail, Obstacle, Trail } from "./types.ts";
