import { enforceLimit } from "../errors.ts";
import { digitCount } from "./arithmetic.ts";

/** Steps quote their numbers in full, so a trace takes only short ones. */
export const TRACED_DIGITS = 100;

export function requireTraceable(numbers: readonly bigint[]): void {
  for (const number of numbers) enforceLimit("tracedDigits", TRACED_DIGITS, digitCount(number));
}
