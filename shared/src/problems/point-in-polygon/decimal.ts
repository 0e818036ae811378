/** The number `digits` × 10^`exponent`. */
export interface Decimal {
  digits: bigint;
  exponent: number;
}

/** The shortest decimal that reads back as this double, which is what a person typed. */
export function decimalOf(value: number): Decimal {
  if (Number.isSafeInteger(value)) return { digits: BigInt(value), exponent: 0 };
  const written = String(value);
  const e = written.indexOf("e");
  const end = e < 0 ? written.length : e;
  const exponent = e < 0 ? 0 : Number(written.slice(e + 1));
  const dot = written.indexOf(".");
  if (dot < 0) return { digits: BigInt(written.slice(0, end)), exponent };
  return { digits: BigInt(written.slice(0, dot) + written.slice(dot + 1, end)), exponent: exponent - (end - dot - 1) };
}

/** Doubles span about 650 powers of ten, so this stays small. */
const powersOfTen = [1n];

/** How many units of 10^`unit` a decimal holds. The unit must be no larger than its own. */
export function inUnits({ digits, exponent }: Decimal, unit: number): bigint {
  while (powersOfTen.length <= exponent - unit) powersOfTen.push(10n * powersOfTen[powersOfTen.length - 1]);
  return exponent === unit ? digits : digits * powersOfTen[exponent - unit];
}
