export { Budget, type Effort } from "../../kit/budget.ts";
export { InputError } from "../../kit/errors.ts";
export { checkTicTacToe } from "./checker.ts";
export { type SearchOptions, solveTicTacToe } from "./solver.ts";
export type { Cell, Player, TicTacToeAnswer, TicTacToeInput, TicTacToeResult, Value } from "./types.ts";
