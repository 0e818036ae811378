export type { Integer } from "../../kit/big/integer.ts";
export { InputError } from "../../kit/errors.ts";
export { checkMatches } from "./checker.ts";
export { solveMatches } from "./solver.ts";
export type { MatchesAnswer, MatchesInput, MatchesMove, MatchesResult, Rule } from "./types.ts";
export { wythoffPair } from "./wythoff-pair.ts";
