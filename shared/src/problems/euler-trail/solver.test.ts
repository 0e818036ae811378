import { refusal } from "@test/host.ts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../kit/range.ts";
import { runToEnd } from "../../kit/trace.ts";
import { greedyTrap, house, konigsberg } from "./examples.ts";
import { checkEulerTrail, fewestStrokes, findEulerTrail } from "./index.ts";
import { methods } from "./methods/index.ts";

const vertex = fc.integer({ min: 0, max: 4 });
const graphs = fc.record(
  { edges: fc.array(fc.tuple(vertex, vertex), { minLength: 1, maxLength: 7 }), directed: fc.boolean(), start: vertex },
  { requiredKeys: ["edges", "directed"] },
);
const forGraphs = (check) => fc.assert(fc.property(graphs, check), { numRuns: 600 });

const waysAlong = ([a, b], directed) =>
  directed || a === b
    ? [[a, b]]
    : [
        [a, b],
        [b, a],
      ];

/** The oracle tries every order of the edges, and lifts the pen when it must. */
function leastStrokes({ edges, directed }, at = undefined, known = new Map(), used = 0) {
  if (used === 2 ** edges.length - 1) return 0;
  const key = `${used} ${at}`;
  if (!known.has(key)) {
    const options = edges.flatMap((edge, index) =>
      used & (1 << index)
        ? []
        : waysAlong(edge, directed).map(
            ([from, to]) => Number(from !== at) + leastStrokes({ edges, directed }, to, known, used | (1 << index)),
          ),
    );
    known.set(key, Math.min(...options));
  }
  return known.get(key);
}

const startsOf = (input) => range(5).filter((start) => leastStrokes(input, start) === 0);
const isSolvable = (input) => startsOf(input).some((start) => (input.start ?? start) === start);

function expectToCover({ edges, directed }, trails) {
  for (const { vertices, edgeIndexes } of trails) {
    expect(vertices).toHaveLength(edgeIndexes.length + 1);
    for (const [step, edge] of edgeIndexes.entries()) {
      expect(waysAlong(edges[edge], directed)).toContainEqual(vertices.slice(step, step + 2));
    }
  }
  expect(trails.flatMap(({ edgeIndexes }) => edgeIndexes).sort((a, b) => a - b)).toEqual(range(edges.length));
}

describe("findEulerTrail", () => {
  test("finds a trail exactly when trying every order does", () =>
    forGraphs((input) => {
      const result = findEulerTrail(input);
      expect(result.solvable).toBe(isSolvable(input));
      if (!result.solvable) return;
      expectToCover(input, [result]);
      expect(result.vertices[0]).toBe(input.start ?? result.vertices[0]);
      expect(result.closed).toBe(result.vertices[0] === result.vertices.at(-1));
    }));

  test("blames the start only when another would do, and lists those", () =>
    forGraphs((input) => {
      const { reason, witness } = findEulerTrail(input);
      expect(reason === "wrong-start").toBe(!isSolvable(input) && startsOf(input).length > 0);
      if (reason === "wrong-start") expect(witness.toSorted()).toEqual(startsOf(input));
    }));

  test.each([
    [konigsberg, "odd-degrees", ["A", "B", "C", "D"]],
    [
      {
        edges: [
          [1, 2],
          [1, 2],
        ],
        directed: true,
      },
      "unbalanced",
      [1, 2],
    ],
    [
      {
        edges: [
          [1, 1],
          [2, 3],
        ],
        start: 9,
      },
      "disconnected",
      [2, 1],
    ],
    [{ ...house, start: "E" }, "wrong-start", ["A", "B"]],
    [{ edges: [[1, 1]], start: "nowhere" }, "wrong-start", [1]],
  ])("names the first obstacle, case %#", (input, reason, witness) => {
    expect(findEulerTrail(input)).toEqual({ solvable: false, reason, witness });
  });

  test("takes no edges for a closed trail of no strokes", () => {
    const empty = { solvable: true, closed: true, vertices: [], edgeIndexes: [], strokes: [] };
    expect(findEulerTrail({ edges: [], strokes: true })).toEqual(empty);
  });

  test('takes 1 and "1" for one vertex, but not "01"', () => {
    const edges = [
      ["1", "__proto__"],
      ["__proto__", -5],
      ["-5", 1],
      [1, "01"],
    ];
    expect(findEulerTrail({ edges }).vertices).toEqual(["1", "__proto__", -5, "1", "01"]);
  });

  test("walks a path of a million edges", () => {
    const { vertices } = findEulerTrail({ edges: range(1e6).map((from) => [from, from + 1]) });
    expect([vertices.length, vertices[0], vertices.at(-1)]).toEqual([1e6 + 1, 0, 1e6]);
  });

  test("guards the library against what is no edge", () => {
    expect(refusal(() => findEulerTrail({ edges: [[1, 2], [3]] })).pointer).toBe("/edges/1");
    expect(refusal(() => findEulerTrail({ edges: [[1, 0.5]] })).pointer).toBe("/edges/0/1");
  });
});

test("fewestStrokes covers every edge with as few trails as trying every order", () =>
  forGraphs((input) => {
    const strokes = fewestStrokes(input);
    expectToCover(input, strokes);
    expect(strokes).toHaveLength(leastStrokes(input));
  }));

describe("the teaching methods", () => {
  test.each(["splice", "queue", "depth-first"])("%s is right", (method) =>
    forGraphs((input) => {
      const { answer } = runToEnd(methods[method].run(input, {}));
      expect(answer.solvable).toBe(isSolvable(input));
      if (answer.solvable) expectToCover(input, [answer]);
    }),
  );

  test("greedy falls into its trap", () => {
    expect(runToEnd(methods.greedy.run(greedyTrap, {})).answer.vertices).toEqual([..."ABCA"]);
  });

  test("the queue takes a detour before the rest, where the back of the queue would give 0 1 2 0 3 4 1", () => {
    const edges = ["01", "12", "20", "13", "34", "41"].map((pair) => [...pair]);
    expect(runToEnd(methods.queue.run({ edges }, {})).answer.vertices).toEqual([..."0134120"]);
  });
});

describe("checkEulerTrail", () => {
  test("accepts a walk exactly when its steps are the graph's edges", async () => {
    const walks = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 2, maxLength: 4 });
    const stepsOf = (walk) => walk.slice(1).map((to, step) => [walk[step], to]);
    const property = fc.property(walks, walks, fc.boolean(), (given, vertices, directed) => {
      const bag = (walk) =>
        String(
          stepsOf(walk)
            .map((step) => (directed ? step : step.toSorted()))
            .sort(),
        );
      const { verdict } = checkEulerTrail({ edges: stepsOf(given), directed }, { solvable: true, vertices });
      expect(verdict === "correct").toBe(bag(given) === bag(vertices));
    });
    await fc.assert(property, { numRuns: 2000 });
  });

  test.each([
    [house, "ABX", "unknown-vertex", 2],
    [house, "AE", "no-such-edge", 1],
    [house, "ABCAB", "edge-reused", 4],
    [house, "ABC", "edges-missed", 3],
    [{ ...house, start: "B" }, "ABCADCEDB", "wrong-start", 0],
    [konigsberg, "ABA", "no-trail-exists", undefined],
  ])("names the first fault, case %#", (input, walk, code, at) => {
    const { fault } = checkEulerTrail(input, { solvable: true, vertices: [...walk] });
    expect([fault.code, fault.at]).toEqual([code, at]);
  });

  test("believes NONE only when it is true", () => {
    expect(checkEulerTrail(konigsberg, { solvable: false }).verdict).toBe("correct");
    expect(checkEulerTrail(house, { solvable: false }).fault.code).toBe("trail-exists");
  });
});
