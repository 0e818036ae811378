export type { Integer } from "../../kit/big/integer.ts";
export { InputError } from "../../kit/errors.ts";
export { checkGcd } from "./checker.ts";
export { extendedGcd, gcd, lcm } from "./pair.ts";
export { solveGcd } from "./solver.ts";
export type { Bezout, GcdAnswer, GcdInput, GcdResult } from "./types.ts";
