export { Budget, type Effort } from "../../kit/budget.ts";
export { InputError } from "../../kit/errors.ts";
export type { LoadTable, Tables } from "../../kit/tables.ts";
export { checkSlidingPuzzle } from "./checker.ts";
export { loadSlidingTables } from "./load-tables.ts";
export { isSlidingSolvable } from "./puzzle.ts";
export { type SearchOptions, solveSlidingPuzzle } from "./solver.ts";
export type { Slide, SlidingAnswer, SlidingInput, SlidingResult } from "./types.ts";
