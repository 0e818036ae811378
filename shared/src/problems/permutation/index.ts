export type { Integer } from "../../kit/big/integer.ts";
export { InputError } from "../../kit/errors.ts";
export type { Label } from "../../kit/label.ts";
export { checkPermutation } from "./checker.ts";
export { countPermutations, rankPermutation, solvePermutation, unrankPermutation } from "./solver.ts";
export type { PermutationAnswer, PermutationInput, PermutationResult } from "./types.ts";
