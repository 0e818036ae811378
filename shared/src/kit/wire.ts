/** A value as it travels in JSON: every bigint is a decimal string. */
export type Wire<Value> = Value extends bigint
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Wire<Value[Key]> }
    : Value;

export function toWire<Value>(value: Value): Wire<Value> {
  return convert(value) as Wire<Value>;
}

function holdsBigint(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  return (Array.isArray(value) ? value : Object.values(value)).some(holdsBigint);
}

/** `toWire` for a value that nobody will change, which is copied only if it must be. */
export function asWire(value: object): object {
  return holdsBigint(value) ? toWire(value) : value;
}

function convert(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(convert);
  // A trace converts thousands of steps, and this is several times quicker than `Object.fromEntries`.
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const member = copy[key];
    if (typeof member === "object" || typeof member === "bigint") copy[key] = convert(member);
  }
  return copy;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
