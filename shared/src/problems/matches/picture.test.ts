import { expect, test } from "vitest";
import { drawMatches } from "./picture.ts";

function numbersUnder(piles) {
  const keys = drawMatches({ piles }).shapes.map(({ attributes }) => String(attributes.key));
  return keys.filter((key) => key.startsWith("number 0 ")).map((key) => Number(key.split(" ")[2]));
}

test("narrow columns keep the pile's own number, and no two long numbers side by side", () => {
  expect(numbersUnder([13, 3]).slice(9)).toEqual([9, 10, 11, 12, 13]);
  expect(numbersUnder([17, 3]).slice(9)).toEqual([9, 10, 12, 14, 17]);
  expect(numbersUnder([10n ** 30n, 3]).slice(9)).toEqual([9, 10, 12, 14]);
});
