import type { Steps } from "../../../kit/trace.ts";
import type { MethodStep } from "./steps.ts";

/** The next digit of a rank, and what remains of the rank. */
export function* divide(rank: bigint, block: bigint): Steps<MethodStep, [number, bigint]> {
  const digit = Number(rank / block);
  yield { type: "divide", rank, block, digit };
  return [digit, rank % block];
}

/** Appends a digit that had `radix` possible values. */
export function* append(before: bigint, radix: number, digit: number): Steps<MethodStep, bigint> {
  const rank = before * BigInt(radix) + BigInt(digit);
  yield { type: "accumulate", before, radix, digit, rank };
  return rank;
}

export function factorialOf(n: number): bigint {
  let product = 1n;
  for (let i = 2; i <= n; i++) product *= BigInt(i);
  return product;
}
