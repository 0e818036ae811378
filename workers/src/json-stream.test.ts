import { range } from "@domecek/shared/kit/range.ts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces, jsonStream } from "./json-stream.ts";

const long = fc
  .tuple(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(0, 1, 4095, 4096, 9000))
  .map(([item, length]) => range(length).map(() => item));
const member = fc.oneof(long, fc.array(long, { maxLength: 3 }), fc.jsonValue(), fc.constant(undefined));

test("the stream is the text of JSON.stringify", () =>
  fc.assert(
    fc.asyncProperty(fc.dictionary(fc.string({ unit: "binary" }), member, { maxKeys: 3 }), async (value) => {
      expect(await new Response(jsonStream(value)).text()).toBe(JSON.stringify(value));
    }),
    { numRuns: 40 },
  ));

test("no piece grows with the value, however its long lists nest", () => {
  const value = { strokes: [{ vertices: range(50_000) }, ...range(50_000).map((index) => ({ vertices: [index] }))] };
  expect(Math.max(...Array.from(jsonPieces(value), (piece) => piece.length))).toBeLessThan(40_000);
});
