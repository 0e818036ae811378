import { magnitude } from "../../kit/big/arithmetic.ts";
import { type Integer, toBig } from "../../kit/big/integer.ts";
import { type Reduction, shrink } from "./half-gcd.ts";
import type { Bezout } from "./types.ts";

/**
 * The greatest common divisor, never negative; gcd(0, 0) = 0. Subquadratic in the number of digits.
 *
 * @example
 * gcd(1071n, -462n); // 21n
 */
export function gcd(a: Integer, b: Integer): bigint {
  let x = magnitude(toBig(a, "/a"));
  let y = magnitude(toBig(b, "/b"));
  if (x < y) [x, y] = [y, x];
  while (y > 0n) ({ x, y } = shrink(x, y));
  return x;
}

/**
 * The least common multiple, never negative; it is 0 if either number is.
 *
 * @example
 * lcm(4n, 6n); // 12n
 */
export function lcm(a: Integer, b: Integer): bigint {
  const divisor = gcd(a, b);
  return divisor && magnitude(BigInt(a) * (BigInt(b) / divisor));
}

/** The multiple of `modulus` > 0 nearest to `value`, as a factor. */
export function nearestQuotient(value: bigint, modulus: bigint): bigint {
  return (value + (value < 0n ? -modulus : modulus) / 2n) / modulus;
}

/** For first ≥ second ≥ 0. */
function bezoutOf(first: bigint, second: bigint): Bezout {
  const stages: Reduction[] = [];
  let [divisor, rest] = [first, second];
  while (rest > 0n) {
    const stage = shrink(divisor, rest);
    stages.push(stage);
    [divisor, rest] = [stage.x, stage.y];
  }
  // Going back from the short end keeps the factors of each product alike in size.
  let [x, y] = [divisor ? 1n : 0n, 0n];
  for (const { a, b, c, d } of stages.reverse()) [x, y] = [x * a + y * c, x * b + y * d];
  if (second === 0n) return { gcd: divisor, x, y };
  const excess = nearestQuotient(y, first / divisor);
  return { gcd: divisor, x: x + excess * (second / divisor), y: y - excess * (first / divisor) };
}

/**
 * The greatest common divisor with small coefficients such that x·a + y·b = gcd.
 *
 * @example
 * extendedGcd(1071n, 462n); // { gcd: 21n, x: -3n, y: 7n }
 */
export function extendedGcd(a: Integer, b: Integer): Bezout {
  const [first, second] = [toBig(a, "/a"), toBig(b, "/b")];
  if (magnitude(first) < magnitude(second)) {
    const swapped = extendedGcd(second, first);
    return { gcd: swapped.gcd, x: swapped.y, y: swapped.x };
  }
  const found = bezoutOf(magnitude(first), magnitude(second));
  return { gcd: found.gcd, x: first < 0n ? -found.x : found.x, y: second < 0n ? -found.y : found.y };
}
