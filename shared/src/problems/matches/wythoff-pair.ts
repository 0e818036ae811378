import { type Integer, toBigAtLeast } from "../../kit/big/integer.ts";
import { timesPhi } from "./methods/wythoff.ts";
import type { Pair } from "./types.ts";

/**
 * The lost position of Wythoff's game whose piles differ by `n`: ⌊nφ⌋ and ⌊nφ⌋ + n, exactly.
 *
 * @example
 * wythoffPair(3n); // [4n, 7n]
 */
export function wythoffPair(n: Integer): Pair {
  const gap = toBigAtLeast(0n, n, "/n");
  const low = timesPhi(gap);
  return [low, low + gap];
}
