// Euclid's first quotients depend only on the leading digits. Lehmer finds them in doubles; the
// half-gcd of Knuth and Schönhage finds them by recursion on the upper half.
import { bitLength } from "../../kit/big/arithmetic.ts";

/** A pair x ≥ y ≥ 0 made from an earlier one (X, Y): x = a·X + b·Y and y = c·X + d·Y, with ad − bc = ±1. */
export interface Reduction {
  x: bigint;
  y: bigint;
  a: bigint;
  b: bigint;
  c: bigint;
  d: bigint;
}

type Matrix = Omit<Reduction, "x" | "y">;

/** Up to here a bigint converts to a double without overflow, and Lehmer's rounds beat the recursion. */
const LEHMER_BITS = 900;

/** V8 converts a 32-bit integer faster than a double of the same value. */
function widen(value: number): bigint {
  return (value | 0) === value ? BigInt(value | 0) : BigInt(value);
}

/** Euclid's steps on the leading 53 bits, for as long as the rounding can't matter much and y ≥ `floor`. */
function leadingSteps(bigX: bigint, bigY: bigint, floor: number): Matrix {
  let x = Number(bigX);
  const scale = 2 ** Math.max(0, Math.floor(Math.log2(x)) - 51);
  const least = Math.max(scale > 1 ? 2 ** 27 : 1, floor / scale);
  let y = Math.floor(Number(bigY) / scale);
  x = Math.floor(x / scale);
  let [a, b, c, d] = [1, 0, 0, 1];
  while (y >= least) {
    const quotient = Math.floor(x / y);
    const nextY = x - quotient * y;
    const nextC = a - quotient * c;
    const nextD = b - quotient * d;
    x = y;
    a = c;
    b = d;
    y = nextY;
    c = nextC;
    d = nextD;
  }
  return { a: widen(a), b: widen(b), c: widen(c), d: widen(d) };
}

/**
 * Goes on to the pair (x, y) that a matrix gave. Its last quotient may have been off, which costs
 * nothing but a sign or a swap: any matrix with determinant ±1 keeps the common divisors.
 */
function advance(from: Reduction, { a, b, c, d }: Matrix, x: bigint, y: bigint): Reduction {
  if (x < 0n) return advance(from, { a: -a, b: -b, c, d }, -x, y);
  if (y < 0n) return advance(from, { a, b, c: -c, d: -d }, x, -y);
  if (x < y) return advance(from, { a: c, b: d, c: a, d: b }, y, x);
  // Most recursive calls begin at the identity.
  if (from.b === 0n && from.c === 0n && from.a === 1n && from.d === 1n) return { x, y, a, b, c, d };
  return {
    x,
    y,
    a: a * from.a + b * from.c,
    b: a * from.b + b * from.d,
    c: c * from.a + d * from.c,
    d: c * from.b + d * from.d,
  };
}

function divide({ x, y, a, b, c, d }: Reduction): Reduction {
  const quotient = x / y;
  return { x: y, y: x - quotient * y, a: c, b: d, c: a - quotient * c, d: b - quotient * d };
}

function lehmerRound(now: Reduction, floor: number): Reduction {
  const { x, y } = now;
  const steps = leadingSteps(x, y, floor);
  return advance(now, steps, steps.a * x + steps.b * y, steps.c * x + steps.d * y);
}

/** Takes about `bits` bits off a pair of `size` bits, by reducing its leading 2·`bits` alone. */
function recursiveRound(now: Reduction, size: number, bits: number): Reduction {
  const cut = Math.max(0, size - 2 * bits - 8);
  const top = reduce(now.x >> BigInt(cut), now.y >> BigInt(cut), size - cut, size - cut - bits);
  const [lowX, lowY] = [BigInt.asUintN(cut, now.x), BigInt.asUintN(cut, now.y)];
  const x = (top.x << BigInt(cut)) + top.a * lowX + top.b * lowY;
  const y = (top.y << BigInt(cut)) + top.c * lowX + top.d * lowY;
  return advance(now, top, x, y);
}

/** Reduces x ≥ y ≥ 0, where x has `size` bits, until y < 2^`goal`. O(M(n) log n) for n bits. */
function reduce(x: bigint, y: bigint, size: number, goal: number): Reduction {
  const floor = 1n << BigInt(goal);
  const roughFloor = Number(floor);
  const half = Math.ceil((size - goal) / 2);
  let now: Reduction = { x, y, a: 1n, b: 0n, c: 0n, d: 1n };
  for (let left = size; now.y >= floor; ) {
    if (left > LEHMER_BITS) left = goal + bitLength(now.x >> BigInt(goal));
    const next =
      left > LEHMER_BITS ? recursiveRound(now, left, Math.min(half, left - goal)) : lehmerRound(now, roughFloor);
    // A huge quotient is beyond the leading digits, and takes a true division.
    now = next.y < now.y ? next : divide(now);
  }
  return now;
}

/** One stage of the gcd of x ≥ y > 0: it halves a long pair, and finishes a short one. */
export function shrink(x: bigint, y: bigint): Reduction {
  const size = bitLength(x);
  if (size <= LEHMER_BITS) return reduce(x, y, size, 0);
  const half = size >> 1;
  return y >> BigInt(half) === 0n ? divide({ x, y, a: 1n, b: 0n, c: 0n, d: 1n }) : reduce(x, y, size, half);
}
