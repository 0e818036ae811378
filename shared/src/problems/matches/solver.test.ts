import { refusal } from "@test/host.ts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../kit/budget.ts";
import { range } from "../../kit/range.ts";
import { runToEnd, runTrace } from "../../kit/trace.ts";
import { checkMatches, solveMatches, wythoffPair } from "./index.ts";
import { methods } from "./methods/index.ts";

/** The game played out by its rules alone. */
function bruteForce(rule, k, size) {
  const allowed = (t) => (rule === "exactly" ? t === k : rule === "any" || t <= k);
  const moves = (a, b) =>
    range(size)
      .filter((t) => t > 0 && allowed(t))
      .flatMap((t) => [
        [t, 0],
        [0, t],
        [t, t],
      ])
      .filter(([x, y]) => x <= a && y <= b);
  const won = range(size).map(() => []);
  for (const a of range(size))
    for (const b of range(size)) won[a][b] = moves(a, b).some(([x, y]) => !won[a - x][b - y]);
  return { won, moves };
}

const variants = [
  ["any", 1],
  ...[1, 2, 3, 4, 7, 12].flatMap((k) => [
    ["exactly", k],
    ["up-to", k],
  ]),
];

describe.each(variants)("rule %s, k = %i", (rule, k) => {
  const { won, moves } = bruteForce(rule, k, 30);
  const positions = (size) => range(size).flatMap((a) => range(size).map((b) => [a, b]));
  const goodMoves = (a, b) =>
    moves(a, b)
      .filter(([x, y]) => !won[a][b] || !won[a - x][b - y])
      .map(String);

  function expectPerfect({ winning, move }, a, b) {
    expect(winning).toBe(won[a][b]);
    if (moves(a, b).length) expect(goodMoves(a, b)).toContain(String(move.take));
    else expect(move).toBeNull();
  }

  test("the solver plays perfectly", () => {
    for (const [a, b] of positions(30)) expectPerfect(solveMatches({ piles: [a, b], rule, k }), a, b);
  });

  test.each(Object.keys(methods))("%s plays perfectly", (id) => {
    for (const [a, b] of positions(11))
      expectPerfect(runToEnd(methods[id].run({ piles: [a, b], rule, k })).answer, a, b);
  });

  test("the checker accepts the good moves and no others", () => {
    for (const [a, b] of positions(8)) {
      const isAccepted = (take) =>
        checkMatches({ piles: [a, b], rule, k }, { winning: won[a][b], move: { take } }).verdict === "correct";
      expect(positions(9).filter(isAccepted).map(String).sort()).toEqual(goodMoves(a, b).sort());
    }
  });
});

test("Wythoff's pairs are exact at 1,000 digits: every other pair of Fibonacci numbers is one", () => {
  for (let [low, high] = [1n, 2n], index = 0; high < 10n ** 1000n; [low, high] = [low + high, low + 2n * high]) {
    if (index++ % 50) continue;
    expect(wythoffPair(high - low)).toEqual([low, high]);
    expect(solveMatches({ piles: [high, low], rule: "any" }).winning).toBe(false);
    expect(solveMatches({ piles: [low + 1n, high + 1n], rule: "any" }).move.take).toEqual([1n, 1n]);
  }
});

test("a double's φ is off by one at n = 102,334,155", () => {
  expect(Math.floor((102_334_155 * (1 + Math.sqrt(5))) / 2)).toBe(165_580_141);
  expect(wythoffPair(102_334_155)[0]).toBe(165_580_140n);
});

test("on huge piles a winning move is legal, and leaves a lost position", async () => {
  const huge = fc.bigInt({ min: 1n, max: 10n ** 200n });
  await fc.assert(
    fc.property(huge, huge, huge, fc.constantFrom("exactly", "up-to", "any"), (a, b, k, rule) => {
      const input = { piles: [a, b], rule, k };
      expect(checkMatches(input, solveMatches(input)).verdict).toBe("correct");
    }),
  );
});

test.each([
  [{ winning: false }, "position-is-won"],
  [{ winning: true, move: null }, "move-missing"],
  [{ winning: true, move: { take: [0, 0] } }, "takes-nothing"],
  [{ winning: true, move: { take: [-1, 1] } }, "takes-nothing"],
  [{ winning: true, move: { take: [1, 2] } }, "uneven-take"],
  [{ winning: true, move: { take: [0, 4] } }, "more-than-k"],
  [{ winning: true, move: { take: [3, 3] } }, "pile-too-small"],
  [{ winning: true, move: { take: [0, 1] } }, "win-thrown-away"],
])("the answer %j has the fault %s", (answer, code) => {
  expect(checkMatches({ piles: [2, 7], rule: "up-to", k: 3 }, answer).fault.code).toBe(code);
});

test.each([
  [{ piles: [1, -1] }, "/piles/1"],
  [{ piles: [2 ** 53, 1] }, "/piles/0"],
  [{ piles: [1] }, "/piles"],
  [{ piles: [1, 1], k: 0 }, "/k"],
  [{ piles: [1, 1], rule: "all" }, "/rule"],
])("the library refuses %j", (input, pointer) => {
  expect(refusal(() => solveMatches(input))).toMatchObject({ kind: "invalid", pointer });
});

test("a table that is too large runs out of work, and longer numbers aren't traced", () => {
  const trace = (pile) => runTrace(methods.table, { piles: [pile, pile] }, new Budget("low"));
  expect(trace(10n ** 99n)).toMatchObject({ finished: false, answer: null });
  expect(refusal(() => trace(10n ** 100n)).kind).toBe("too-large");
});
