import { refusal } from "@test/host.ts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../kit/random.ts";
import { range } from "../../kit/range.ts";
import { runToEnd } from "../../kit/trace.ts";
import { checkGcd, extendedGcd, gcd, lcm, solveGcd } from "./index.ts";
import { methods } from "./methods/index.ts";
import { operationCounts, RUNNERS } from "./race.ts";

const abs = (value) => (value < 0n ? -value : value);
const digitsOf = (values) => values.map(abs).join("").length;

/** A common divisor that is also a combination of the numbers must be the greatest. */
function expectCertified(numbers) {
  const result = solveGcd({ numbers });
  expect(result.gcd >= 0n && numbers.every((number) => (result.gcd ? number % result.gcd : number) === 0n)).toBe(true);
  expect(numbers.reduce((sum, number, index) => sum + number * result.bezout[index], 0n)).toBe(result.gcd);
  expect(digitsOf(result.bezout)).toBeLessThanOrEqual(2 * digitsOf(numbers));
  expect(numbers.reduce(gcd)).toBe(result.gcd);
  return result;
}

test("the examples of the documentation", () => {
  expect([gcd(1071n, -462n), gcd(0, 0), lcm(4n, 6n), lcm(0, 5)]).toEqual([21n, 0n, 12n, 0n]);
  expect(extendedGcd(1071n, 462n)).toEqual({ gcd: 21n, x: -3n, y: 7n });
  expect(solveGcd({ numbers: [6n, 10n, 15n] })).toEqual({ gcd: 1n, lcm: 30n, bezout: [1n, 1n, -1n] });
});

test("small numbers agree with a search of all divisors and multiples", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 2, maxLength: 4 }), (numbers) => {
      const divisor = numbers.some(Boolean) ? range(13).findLast((d) => numbers.every((n) => n % d === 0)) : 0;
      let multiple = numbers.includes(0) ? 0 : 1;
      while (multiple && numbers.some((n) => multiple % n)) multiple++;
      expect(expectCertified(numbers.map(BigInt))).toMatchObject({ gcd: BigInt(divisor), lcm: BigInt(multiple) });
    }),
    { numRuns: 500 },
  );
});

test("pairs with any pattern of quotients are certified", async () => {
  const sized = fc.nat(1200).chain((bits) => fc.bigInt({ min: 1n, max: 1n << BigInt(bits) }));
  const quotient = fc.oneof(
    { arbitrary: fc.bigInt({ min: 1n, max: 3n }), weight: 30 },
    { arbitrary: sized, weight: 1 },
  );
  await fc.assert(
    fc.property(sized, fc.array(quotient, { maxLength: 600, size: "max" }), (divisor, quotients) => {
      const pair = quotients.reduce(([x, y], q) => [q * x + y, x], [divisor, 0n]);
      expect(expectCertified(pair).gcd).toBe(divisor);
    }),
    { numRuns: 200 },
  );
});

test("numbers beside powers of two, where doubles round, are certified", () => {
  const bits = [26, 27, 51, 52, 53, 54, 64, 899, 900, 901, 1024, 1801, 4096];
  const edges = bits.flatMap((bit) => [-1n, 0n, 1n].map((offset) => (1n << BigInt(bit)) + offset));
  for (const a of edges) for (const b of edges) expectCertified([a, -b]);
});

test.each([15, 17, 270, 272, 1000, 20_000])("random numbers of %i digits are certified", (digits) => {
  const random = seededRandom("gcd");
  for (const other of [digits, digits - 9, digits >> 1, 1]) {
    const common = random.digits(1 + (other >> 2));
    const [a, b] = [common * random.digits(digits), common * random.digits(other)];
    const result = expectCertified([a, b]);
    expect(result.gcd * result.lcm).toBe(a * b);
  }
});

test("coefficients stay short when each of many numbers shrinks the gcd", () => {
  const primes = range(800)
    .filter((n) => n > 1 && range(n).every((d) => d < 2 || n % d))
    .map(BigInt);
  const product = primes.reduce((a, b) => a * b);
  expect(expectCertified([0n, ...primes.map((prime) => product / prime)])).toMatchObject({ gcd: 1n, lcm: 0n });
});

test("the methods find the gcd, in the number of operations that the race predicts", async () => {
  const positive = fc.bigInt({ min: 1n, max: 2000n });
  expect(operationCounts(1071n, 462n)).toEqual({ countdown: 441n, subtraction: 11n, euclid: 3n });
  await fc.assert(
    fc.property(positive, positive, fc.constantFrom(...RUNNERS), (x, y, id) => {
      const operations = Number(operationCounts(x, y)[id]);
      expect(runToEnd(methods[id].run({ numbers: [x, y] }))).toEqual({ operations, answer: { gcd: gcd(x, y) } });
    }),
  );
});

test("the least pair that takes Euclid n remainders is F(n + 2), F(n + 1)", () => {
  const least = [];
  for (let x = 2n; x < 150n; x++) {
    for (let y = 1n; y < x; y++) least[Number(operationCounts(x, y).euclid) - 1] ??= `${x} ${y}`;
  }
  expect(least).toEqual(["2 1", "3 2", "5 3", "8 5", "13 8", "21 13", "34 21", "55 34", "89 55", "144 89"]);
});

test.each([[[5, 0]], [[-4, 6]], [[2, 4, 6]]])("no method takes %j", (numbers) => {
  for (const id of RUNNERS)
    expect(refusal(() => runToEnd(methods[id].run({ numbers }))).code).toBe("two-positive-only");
});

test.each([
  [[12, 18], -6, "negative"],
  [[12, 18], 4, "not-a-divisor"],
  [[12, 18], 0, "not-a-divisor"],
  [[12, 18], 3, "not-greatest"],
  [[0, 0], 1, "not-greatest"],
  [[0, 0], 0, undefined],
])("for %j the answer %i has the fault %s", (numbers, answer, code) => {
  expect(checkGcd({ numbers }, { gcd: answer }).fault?.code).toBe(code);
});

test("the library refuses a lone number and a rounded one", () => {
  expect(refusal(() => solveGcd({ numbers: [5] })).code).toBe("too-few");
  expect(refusal(() => gcd(2 ** 60, 6))).toMatchObject({ code: "wrong-type", pointer: "/a" });
});
