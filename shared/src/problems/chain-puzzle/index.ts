export { Budget, type Effort } from "../../kit/budget.ts";
export { InputError } from "../../kit/errors.ts";
export type { LoadTable, Tables } from "../../kit/tables.ts";
export { checkChainPuzzle } from "./checker.ts";
export { loadChainTables } from "./load-tables.ts";
export { type SearchOptions, solveChainPuzzle } from "./solver.ts";
export { isChainSolvable } from "./tower.ts";
export type { ChainAnswer, ChainBoard, ChainInput, ChainMove, ChainResult, ToyTile } from "./types.ts";
