import { runToEnd } from "@domecek/shared/kit/trace.ts";
import { methods } from "@domecek/shared/problems/euler-trail/methods/index.ts";
import { expect, test } from "vitest";
import { drawingsFromOneCorner, necklaces } from "./figures.ts";

test("the house has the 44 drawings that are known for it", () => expect(drawingsFromOneCorner).toBe(44));

test("four times the edges cost splicing sixteen times the work, and the others four times", () => {
  const work = (method, edges) => runToEnd(methods[method].run(necklaces.inputOf(edges), {})).operations;
  expect(necklaces.methods.map((method) => Math.round(work(method, 4096) / work(method, 1024)))).toEqual([16, 4, 4]);
});
