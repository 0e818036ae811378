import { InputError } from "../errors.ts";

/** What the library takes for a big value. A `number` must be a safe integer. */
export type Integer = bigint | number;

/** Guards a library function: a double past 2^53 has already lost digits, and is refused. */
export function toBig(value: Integer, pointer: string): bigint {
  if (typeof value === "bigint") return value;
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new InputError("invalid", { code: "wrong-type", params: { expected: "integer" }, pointer });
}

export function toBigAtLeast(least: bigint, value: Integer, pointer: string): bigint {
  const big = toBig(value, pointer);
  if (big >= least) return big;
  throw new InputError("invalid", { code: "too-small", params: { least: String(least) }, pointer });
}

export function requireLength(least: number, list: readonly unknown[], pointer: string): void {
  if (list.length < least) throw new InputError("invalid", { code: "too-few", params: { least }, pointer });
}
