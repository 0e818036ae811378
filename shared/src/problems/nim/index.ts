export type { Integer } from "../../kit/big/integer.ts";
export { InputError } from "../../kit/errors.ts";
export { checkNim } from "./checker.ts";
export { nimSum, solveNim } from "./solver.ts";
export type { NimAnswer, NimInput, NimMove, NimResult } from "./types.ts";
