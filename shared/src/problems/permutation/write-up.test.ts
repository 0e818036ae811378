// The worked examples and the exercises of the write-ups.
import { expect, test } from "vitest";
import { range } from "../../kit/range.ts";
import { countPermutations, rankPermutation, unrankPermutation } from "./index.ts";

const digitsOf = (line) => line.map((item, place) => line.slice(place).filter((later) => later < item).length);

test("the factorial digits of 15 and of 999,999", () => {
  expect(digitsOf(unrankPermutation(range(4), 15))).toEqual([2, 1, 1, 0]);
  expect(digitsOf(unrankPermutation(range(10), 999_999))).toEqual([2, 6, 6, 2, 5, 1, 2, 1, 1, 0]);
});

test("9! is 362,880, and 20! is the last factorial within 64 bits", () => {
  expect(countPermutations(range(9))).toBe(362_880n);
  expect([20, 21].map((n) => countPermutations(range(n)) < 2n ** 64n)).toEqual([true, false]);
});

test("the letters of BANANA skip 30, 3 and 1 orders", () => {
  expect(["BAAANN", "BANAAN", "BANANA"].map((word) => rankPermutation([...word]))).toEqual([30n, 33n, 34n]);
});
