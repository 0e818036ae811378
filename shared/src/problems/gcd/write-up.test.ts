// The worked examples and the exercises of the write-ups.
import { expect, test } from "vitest";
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
