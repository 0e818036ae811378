// The worked examples and the exercises of the write-ups.
import { host } from "@test/host.ts";
import { expect, test } from "vitest";
import { FULL_LIMITS } from "../../kit/limits.ts";
import { gcd } from "./definition.ts";
import { euclid } from "./methods/euclid.ts";
import { operationCounts } from "./race.ts";

const divisionsOf = (x, y) =>
  [...euclid(x, y)].slice(0, -1).map(({ quotient, remainder }) => `${quotient} r ${remainder}`);

test("the divisions that the text spells out", () => {
  expect(divisionsOf(1071n, 462n)).toEqual(["2 r 147", "3 r 21", "7 r 0"]);
  expect(divisionsOf(391n, 299n)).toEqual(["1 r 92", "3 r 23", "4 r 0"]);
  expect(divisionsOf(462n, 1071n)).toEqual(["0 r 462", ...divisionsOf(1071n, 462n)]);
});

test("the countdown takes one step on 1001 and 2", () => {
  expect(operationCounts(1001n, 2n)).toMatchObject({ countdown: 1n, subtraction: 501n });
});

test("Fibonacci numbers keep within five remainders a digit", () => {
  for (let [x, y] = [2n, 1n]; y < 10n ** 30n; [x, y] = [x + y, x]) {
    expect(operationCounts(x, y).euclid).toBeLessThanOrEqual(5 * String(y).length);
  }
});

test("at a billion steps a second, the least coprime pair of twenty digits takes over three centuries", () => {
  const { countdown } = operationCounts(10n ** 19n + 1n, 10n ** 19n);
  expect(Number(countdown) / 1e9 / (365.25 * 86_400)).toBeGreaterThan(300);
});

test("on y + 3 and y, a digit costs the slow methods about ten times the work, and Euclid nothing", () => {
  for (let y = 100n; y < 100_000n; y *= 10n) {
    const [before, after] = [y, 10n * y].map((size) => operationCounts(size + 3n, size));
    const growth = (method) => Math.round(Number(after[method]) / Number(before[method]));
    expect(growth("countdown")).toBe(10);
    expect([9, 10]).toContain(growth("subtraction"));
    expect(after.euclid).toBe(before.euclid);
  }
});

test("the text forms and the reply are as described", async () => {
  const solve = async (source) => (await gcd.read(source, FULL_LIMITS).solve(host())).json();
  for (const source of ['{"numbers": [1071, 462]}', "1071 462", "1071\n462"]) {
    expect(await solve(source)).toEqual({ gcd: "21", lcm: "23562", bezout: ["-3", "7"] });
  }
  expect((await gcd.read("0 -42 63", FULL_LIMITS).check("21", host())).verdict).toBe("correct");
});
