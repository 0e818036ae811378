import type { Integer } from "../../kit/big/integer.ts";
import type { NoParams } from "../../kit/coded.ts";

export interface GcdInput {
  /** Two or more; zero and negative ones too. */
  numbers: readonly Integer[];
}

export interface GcdResult {
  gcd: bigint;
  lcm: bigint;
  /** One coefficient a number, with Σ bezout·numbers = gcd. */
  bezout: bigint[];
}

export interface GcdAnswer {
  gcd: Integer;
}

/** `gcd` = `x`·a + `y`·b. */
export interface Bezout {
  gcd: bigint;
  x: bigint;
  y: bigint;
}

export interface GcdErrors {
  "two-positive-only": NoParams;
}

export interface GcdFaults {
  negative: NoParams;
  "not-a-divisor": { divisor: string; number: string };
  "not-greatest": { divisor: string };
}
