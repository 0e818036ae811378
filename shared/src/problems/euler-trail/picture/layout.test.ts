import { expect, test } from "vitest";
import { graphOf } from "../graph.ts";
import { clutterOf } from "./clutter.ts";
import { placeVertices } from "./layout.ts";

const graph = (pairs) => graphOf({ edges: pairs.split(" ").map((pair) => [...pair]) });

test("clutter counts crossings, and vertices that seem to lie on an edge", () => {
  const square = [
    [0, 0],
    [200, 200],
    [200, 0],
    [0, 200],
  ];
  expect(clutterOf(graph("ab cd"), square)).toBe(1);
  expect(clutterOf(graph("ab cd ac aa ac"), square.with(3, [300, 200]))).toBe(0);
  expect(clutterOf(graph("ab cd"), square.with(3, [105, 95]))).toBe(3);
});

test.each([
  ["a triangle with two tails", "ab bc cd db be"],
  ["a bow tie", "ab bc ca cd de ec"],
  ["a ring given out of order", "ab ef cd gh bc fg de ha"],
  ["a ladder", "ab cd ef gh ac ce eg bd df fh"],
])("%s is drawn with no clutter", (_, pairs) => {
  expect(clutterOf(graph(pairs), placeVertices(graph(pairs)))).toBe(0);
});
