import type { Steps } from "../../../kit/trace.ts";
import type { GcdStep } from "./steps.ts";

export function* euclid(x: bigint, y: bigint): Steps<GcdStep, bigint> {
  while (y !== 0n) {
    const remainder = x % y;
    yield { type: "remainder", x, y, quotient: x / y, remainder };
    x = y;
    y = remainder;
  }
  // x is the last remainder that wasn't zero.
  yield { type: "nothing-left", gcd: x, cost: 0 };
  return x;
}
