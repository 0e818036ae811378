export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function smaller(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function larger(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** The number of binary digits of a non-negative integer; 0 has none. */
export function bitLength(value: bigint): number {
  const hex = value.toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(Number.parseInt(hex[0], 16));
}

export function digitCount(value: bigint): number {
  return String(magnitude(value)).length;
}

/** ⌊√value⌋ by Newton's method, which descends to it from any start above. */
export function squareRoot(value: bigint): bigint {
  let root = 1n << BigInt(Math.ceil(bitLength(value) / 2));
  while (root * root > value) root = (root + value / root) / 2n;
  return root;
}
