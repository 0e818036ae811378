import { smaller } from "../../kit/big/arithmetic.ts";

export const RUNNERS = ["countdown", "subtraction", "euclid"] as const;

export type Runner = (typeof RUNNERS)[number];

/** The operations that each method takes on two positive numbers. One run of Euclid tells all three. */
export function operationCounts(first: bigint, second: bigint): Record<Runner, bigint> {
  let [x, y, quotients, euclid] = [first, second, 0n, 0n];
  for (; y > 0n; euclid++) [x, y, quotients] = [y, x % y, quotients + x / y];
  // A quotient is a run of subtractions, and the last run stops one short, at two equal numbers.
  return { countdown: smaller(first, second) - x, subtraction: quotients - 1n, euclid };
}
