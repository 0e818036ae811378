import { refusal } from "@test/host.ts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../kit/random.ts";
import { range } from "../../kit/range.ts";
import { runToEnd } from "../../kit/trace.ts";
import { checkPermutation, countPermutations, rankPermutation, solvePermutation, unrankPermutation } from "./index.ts";
import { methods } from "./methods/index.ts";

/** Every arrangement, in the order of first mention. */
function allOf(items, order = [...new Set(items)]) {
  if (items.length === 0) return [[]];
  return order
    .filter((item) => items.includes(item))
    .flatMap((item) => allOf(items.toSpliced(items.indexOf(item), 1), order).map((rest) => [item, ...rest]));
}

/** The schoolbook rank of a line of numbers: place by place, count the lines that begin lower. */
function slowRank(line) {
  const factorials = [1n];
  for (const n of range(line.length)) factorials.push(factorials[n] * BigInt(n + 1));
  return line.reduce((rank, item, place) => {
    const rest = line.slice(place);
    const symmetries = [...Map.groupBy(rest, Number).values()].reduce(
      (all, { length }) => all * factorials[length],
      1n,
    );
    return rank + (BigInt(rest.filter((other) => other < item).length) * factorials[rest.length - 1]) / symmetries;
  }, 0n);
}

test("the examples of the documentation", () => {
  expect(unrankPermutation(["a", "b", "c"], 3n)).toEqual(["b", "c", "a"]);
  expect([rankPermutation([..."mississippi"]), countPermutations([..."mississippi"])]).toEqual([13736n, 34650n]);
  expect(solvePermutation({ n: 3, rank: 4n, base: 1 })).toEqual({ rank: 4n, permutation: [2, 3, 1], count: 6n });
});

test("the solver and the methods agree with a full list, both ways", async () => {
  const label = fc.constantFrom("b", "a", "č", 7, -1, "", "x y");
  const lists = fc.oneof(...[fc.array, fc.uniqueArray].map((array) => array(label, { minLength: 1, maxLength: 5 })));
  await fc.assert(
    fc.property(lists, fc.constantFrom(0, 1), (items, base) => {
      const ids = new Set(items).size < items.length ? ["enumerate"] : Object.keys(methods);
      allOf(items).forEach((permutation, index, { length }) => {
        const result = { rank: BigInt(index + base), permutation, count: BigInt(length) };
        expect(unrankPermutation(items, index)).toEqual(permutation);
        for (const input of [
          { items, base, rank: result.rank },
          { items, base, permutation },
        ]) {
          expect(solvePermutation(input)).toEqual(result);
          for (const id of ids) expect(runToEnd(methods[id].run(input)).answer).toEqual(result);
        }
      });
    }),
    { numRuns: 60 },
  );
});

test("long lines agree with the schoolbook count, from all equal to all distinct", async () => {
  const repeated = fc.nat(60).chain((most) => fc.array(fc.nat(most), { minLength: 1, maxLength: 120, size: "max" }));
  const distinct = fc.integer({ min: 15, max: 90 }).chain((n) => fc.shuffledSubarray(range(n), { minLength: n }));
  await fc.assert(
    fc.property(fc.oneof(repeated, distinct), (line) => {
      const [rank, sorted] = [slowRank(line), line.toSorted((a, b) => a - b)];
      expect(rankPermutation(line)).toBe(rank);
      expect(unrankPermutation(sorted, rank)).toEqual(line);
    }),
  );
});

test("the last ranks of 1 to 40 items, where doubles end, give the reversed line and its neighbour", () => {
  for (const items of range(39).map((n) => range(n + 2))) {
    const [last, reversed] = [countPermutations(items) - 1n, items.toReversed()];
    expect(unrankPermutation(items, last)).toEqual(reversed);
    expect(unrankPermutation(items, last - 1n)).toEqual([...reversed.slice(0, -2), 0, 1]);
    expect(refusal(() => unrankPermutation(items, last + 1n)).code).toBe("rank-out-of-range");
  }
});

test.each([20_000, 150, 2])("20,000 items of %i kinds come back from their rank", (kinds) => {
  const items = range(20_000).map((index) => index % kinds);
  const line = seededRandom("lines").shuffled(items);
  expect(unrankPermutation(items, rankPermutation(line, items))).toEqual(line);
});

test("alone, a permutation sorts numbers by value and strings by code point", () => {
  expect(rankPermutation([-3, 9, 10, "10a", "9a", "Z", "a", "ab", "Ａ", "😀"])).toBe(0n);
  expect(rankPermutation(["10", "9"])).toBe(0n);
});

test('1 and "1" are one item', () => {
  expect(countPermutations([1, "1", 2])).toBe(3n);
  expect(unrankPermutation([1, "1", 2], 2)).toEqual([2, 1, 1]);
});

test.each([
  [{ n: 3 }, "rank-or-permutation"],
  [{ n: 1, rank: 0, permutation: [1] }, "rank-or-permutation"],
  [{ rank: 0 }, "items-or-n"],
  [{ items: [1], n: 1, rank: 0 }, "items-or-n"],
  [{ n: 0, rank: 0 }, "too-small"],
  [{ items: [], rank: 0 }, "too-few"],
  [{ items: [0.5], rank: 0 }, "wrong-type"],
  [{ n: 3, rank: 0, base: 1 }, "rank-out-of-range"],
  [{ n: 3, rank: 0, base: 2 }, "not-allowed"],
  [{ n: 3, permutation: [1, 2, 4] }, "stranger"],
  [{ n: 3, permutation: [1, 2, 2] }, "used-too-often"],
  [{ n: 3, permutation: [1, 2] }, "length-differs"],
])("%j is refused as %s", (input, code) => {
  expect(refusal(() => solvePermutation(input))).toMatchObject({ kind: "invalid", code });
});

test.each([
  [{ rank: 3 }, { permutation: ["2", 3, 1], rank: 99 }, undefined],
  [{ rank: 3 }, { rank: 3 }, { code: "permutation-missing" }],
  [{ rank: 3 }, { permutation: [2, 1, 3] }, { code: "wrong-item", at: 1 }],
  [{ rank: 3 }, { permutation: [2, 3] }, { code: "wrong-length", at: 2 }],
  [{ permutation: [2, 3, 1] }, { permutation: [2, 3, 1] }, { code: "rank-missing" }],
  [{ permutation: [2, 3, 1] }, { rank: 2 }, { code: "rank-too-low" }],
  [{ permutation: [2, 3, 1] }, { rank: 4 }, { code: "rank-too-high" }],
])("for %j the answer %j has the fault %j", (given, answer, fault) => {
  expect(checkPermutation({ n: 3, ...given }, answer)).toMatchObject(fault ? { fault } : { verdict: "correct" });
});
