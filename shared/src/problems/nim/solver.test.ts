import { refusal } from "@test/host.ts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../kit/budget.ts";
import { range } from "../../kit/range.ts";
import { runToEnd, runTrace } from "../../kit/trace.ts";
import { checkNim, nimSum, solveNim } from "./index.ts";
import { methods } from "./methods/index.ts";

/** The game played out by its rules alone. */
function bruteForce(maxTake, misere) {
  const known = new Map();
  const moves = (heaps) =>
    heaps.flatMap((size, heap) => range(Math.min(size, maxTake ?? size)).map((less) => ({ heap, take: less + 1 })));
  const after = (heaps, { heap, take }) => heaps.with(heap, heaps[heap] - take);
  function wins(heaps) {
    const key = heaps.toSorted().join();
    if (!known.has(key))
      known.set(key, heaps.some(Boolean) ? moves(heaps).some((m) => !wins(after(heaps, m))) : misere);
    return known.get(key);
  }
  return { wins, goodMoves: (heaps) => moves(heaps).filter((move) => !wins(heaps) || !wins(after(heaps, move))) };
}

const variants = [undefined, 1, 2, 3, 5].flatMap((maxTake) => [
  [maxTake, false],
  [maxTake, true],
]);

describe.each(variants)("maxTake %s, misère %s", (maxTake, misere) => {
  const { wins, goodMoves } = bruteForce(maxTake, misere);
  const someHeaps = fc.array(fc.oneof(fc.nat(1), fc.nat(8)), { maxLength: 5 });

  function expectPerfect({ winning, move }, heaps) {
    expect(winning).toBe(wins(heaps));
    if (heaps.some(Boolean)) expect(goodMoves(heaps)).toContainEqual({ ...move, take: Number(move.take) });
    else expect(move).toBeNull();
  }

  test("the solver plays all triples below 9 perfectly", () => {
    for (const index of range(729)) {
      const heaps = [1, 9, 81].map((stride) => Math.floor(index / stride) % 9);
      expectPerfect(solveNim({ heaps, maxTake, misere }), heaps);
    }
  });

  test.each(Object.keys(methods))("%s plays perfectly", async (id) => {
    const run = (heaps) => runToEnd(methods[id].run({ heaps, maxTake, misere })).answer;
    await fc.assert(fc.property(someHeaps, (heaps) => expectPerfect(run(heaps), heaps)));
  });

  test("the checker accepts the good moves and no others", async () => {
    const tried = range(70).map((index) => ({ heap: Math.floor(index / 10) - 1, take: index % 10 }));
    await fc.assert(
      fc.property(someHeaps, (heaps) => {
        const verdictOn = (move) => checkNim({ heaps, maxTake, misere }, { winning: wins(heaps), move }).verdict;
        expect(tried.filter((move) => verdictOn(move) === "correct")).toEqual(goodMoves(heaps));
        expect(verdictOn(null)).toBe(wins(heaps) && heaps.some(Boolean) ? "wrong" : "correct");
      }),
    );
  });
});

test("the lecture's game is lost at 4n + 1", () => {
  const lost = range(36).filter((stones) => !solveNim({ heaps: [stones], maxTake: 3, misere: true }).winning);
  expect(lost).toEqual([1, 5, 9, 13, 17, 21, 25, 29, 33]);
});

test("heaps of 1,000 digits are exact", () => {
  const huge = 10n ** 999n;
  expect(nimSum([huge, huge + 1n, 4])).toBe(5n);
  expect(solveNim({ heaps: [huge, huge + 1n] })).toEqual({ winning: true, move: { heap: 1, take: 1n } });
});

test.each([
  [{ heap: 2, take: 1 }, "no-such-heap"],
  [{ heap: 0, take: 0 }, "takes-nothing"],
  [{ heap: 1, take: 4 }, "over-max-take"],
  [{ heap: 0, take: 3 }, "heap-too-small"],
  [{ heap: 0, take: 2 }, "win-thrown-away"],
])("the move %j has the fault %s", (move, code) => {
  expect(checkNim({ heaps: [2, 7], maxTake: 3 }, { winning: true, move }).fault.code).toBe(code);
});

test.each([
  [{ heaps: [1, -1] }, "/heaps/1"],
  [{ heaps: [1.5] }, "/heaps/0"],
  [{ heaps: [1], maxTake: 0 }, "/maxTake"],
])("the library refuses %j", (input, pointer) => {
  expect(refusal(() => solveNim(input))).toMatchObject({ kind: "invalid", pointer });
});

test("a table that is too large runs out of work, or is refused", () => {
  const trace = (heaps) => runTrace(methods.table, { heaps }, new Budget("low"));
  expect(trace(range(30).map(() => 10n ** 99n))).toMatchObject({ finished: false, answer: null });
  expect(refusal(() => trace(range(31))).code).toBe("too-many-for-table");
});
