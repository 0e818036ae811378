import type { Steps } from "../../../kit/trace.ts";
import { append, divide, factorialOf } from "./digits.ts";
import type { MethodStep } from "./steps.ts";

/** `free` starts as the sorted items. */
export function* unrank(free: number[], rank: bigint): Steps<MethodStep, number[]> {
  const line = [];
  let block = factorialOf(free.length);
  while (free.length > 0) {
    block /= BigInt(free.length);
    const [digit, rest] = yield* divide(rank, block);
    const [item] = free.splice(digit, 1);
    yield { type: "place", item, digit, cost: free.length - digit + 1 };
    line.push(item);
    rank = rest;
  }
  return line;
}

export function* rankOf(free: number[], line: number[]): Steps<MethodStep, bigint> {
  let rank = 0n;
  for (const item of line) {
    const digit = free.indexOf(item);
    yield { type: "count", item, digit, cost: free.length };
    rank = yield* append(rank, free.length, digit);
    free.splice(digit, 1);
  }
  return rank;
}
