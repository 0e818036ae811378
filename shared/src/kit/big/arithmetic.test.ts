import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bitLength, squareRoot } from "./arithmetic.ts";

const positive = fc.bigInt({ min: 1n, max: 10n ** 80n });

test("the square root steps up exactly at a square", async () => {
  expect(squareRoot(0n)).toBe(0n);
  await fc.assert(
    fc.property(positive, (root) => {
      expect([-1n, 0n, 2n * root].map((more) => squareRoot(root * root + more))).toEqual([root - 1n, root, root]);
    }),
  );
});

test("the bit length is that of the binary form", async () => {
  expect(bitLength(0n)).toBe(0);
  await fc.assert(fc.property(positive, (value) => bitLength(value) === value.toString(2).length));
});
