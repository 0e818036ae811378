import type { Steps } from "../../../kit/trace.ts";
import type { GcdStep } from "./steps.ts";

export function* subtraction(x: bigint, y: bigint): Steps<GcdStep, bigint> {
  while (x !== y) {
    while (x > y) {
      x = x - y;
      yield { type: "subtract-y", x, y };
    }
    while (y > x) {
      y = y - x;
      yield { type: "subtract-x", x, y };
    }
  }
  // The two numbers are equal.
  yield { type: "equal", gcd: x, cost: 0 };
  return x;
}
