import { table } from "@test/host.ts";
import { boardOf, CHAIN_MOVES, explore, permutations, played, shuffledBoard, walkedFrom } from "@test/tile-oracles.ts";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../kit/random.ts";
import { range } from "../../kit/range.ts";
import { runToEnd, runTrace } from "../../kit/trace.ts";
import {
  fourteenFifteen,
  oddColumns,
  redAndGreen,
  redAndYellow,
  scrambledToy as scrambledExample,
  solvedToy,
  warmUp,
} from "./examples.ts";
import { Budget, checkChainPuzzle, isChainSolvable, solveChainPuzzle } from "./index.ts";
import { methods } from "./methods/index.ts";
import { cycle } from "./methods/manoeuvres.ts";
import { solveByManoeuvres } from "./solver.ts";
import { stateSpaceOf } from "./states.ts";
import { builders } from "./tables.ts";
import { tidy } from "./tidy.ts";
import { canBeSolved, towerOf } from "./tower.ts";

const tables = Object.fromEntries(Object.keys(builders).map((name) => [name, table(name)]));
const solve = (input, effort = "normal") => solveChainPuzzle(input, { tables, budget: new Budget(effort) });
const randoms = fc.nat().map((seed) => seededRandom(String(seed)));
const toy = solvedToy.board;
const scrambledToy = (random) => boardOf(4, 4, random.shuffled(toy.flat()));

const wholeToys = [...permutations(range(4))].flatMap((order) =>
  [toy, played(toy, ["U", "U", "U"])].map((board) => board.map((row) => order.map((column) => row[column]))),
);

test("the tables take at most 8 MB in all", () => {
  expect(Object.values(tables).reduce((sum, { length }) => sum + length, 0)).toBeLessThanOrEqual(8e6);
});

describe.each([
  [2, 2, 6],
  [2, 3, 12],
  [3, 2, 22],
  [2, 4, 25],
  [4, 2, 54],
  [3, 3, 27],
])("%i×%i, against exhaustive search", (rows, columns, farthest) => {
  const goal = boardOf(rows, columns);
  const reachable = explore([goal], CHAIN_MOVES);

  test("the test of solvability agrees on every state", () => {
    const tower = towerOf({ board: goal });
    const disputed = permutations(goal.flat()).filter(
      (cells) => canBeSolved({ ...tower, cells }) !== reachable.has(String(cells)),
    );
    expect([...disputed]).toEqual([]);
  });

  test("the states are counted by distance", () => {
    const byDistance = range(farthest + 1).fill(0);
    for (const { distance } of reachable.values()) byDistance[distance]++;
    expect(stateSpaceOf({ rows, columns }, tables)).toMatchObject({ count: reachable.size, byDistance });
  });

  test("solutions are shortest, also from the goal to any other state", async () => {
    const agrees = fc.property(randoms, (random) => {
      const board = shuffledBoard(rows, columns, random);
      const distance = reachable.get(String(board))?.distance;
      for (const input of [
        { board, goal },
        { board: goal, goal: board },
      ]) {
        const { moves } = solve(input, "low");
        expect(moves?.length).toBe(distance);
        if (moves) expect(played(input.board, moves)).toEqual(input.goal);
      }
    });
    await fc.assert(agrees);
  });
});

test("the graph of 2×2 has 24 states of degree three, and each edge is a move", () => {
  const { states, edges } = stateSpaceOf({ rows: 2, columns: 2 }, tables).graph;
  expect([states.length, edges.length]).toEqual([24, 36]);
  for (const [from, to, move] of edges) expect(played(states[from], [move])).toEqual(states[to]);
});

describe("manoeuvres", () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 12 }));

  test("the three-cycle is the one that the write-up prints", () => {
    expect(cycle(0, 1, 4).join(" ")).toBe("U T+ D T- U T- D T+");
    expect(
      played(
        [
          [1, 2, 3],
          [0, 4, 5],
        ],
        cycle(0, 1, 3),
      ),
    ).toEqual([
      [4, 1, 3],
      [0, 2, 5],
    ]);
  });

  test("they solve every size for every goal that passes the test", async () => {
    const solves = fc.property(side, side, randoms, (rows, columns, random) => {
      const input = { board: shuffledBoard(rows, columns, random), goal: shuffledBoard(rows, columns, random) };
      fc.pre(isChainSolvable(input));
      const moves = solveByManoeuvres(towerOf(input));
      expect(played(input.board, moves)).toEqual(input.goal);
      expect(moves.join(" ")).not.toMatch(/U D|D U|([TB])\+ \1-|([TB])- \2\+/);
    });
    await fc.assert(solves, { numRuns: 300 });
  });

  test("tidying keeps the effect of any moves, and never adds one", async () => {
    const keeps = fc.property(side, side, randoms, (rows, columns, random) => {
      const board = shuffledBoard(rows, columns, random);
      const moves = [];
      for (const move of range(60).map(() => random.pick(CHAIN_MOVES)))
        if (played(board, [...moves, move])) moves.push(move);
      const tidied = tidy({ rows, columns }, board.flat().indexOf(0), moves);
      expect(played(board, tidied)).toEqual(played(board, moves));
      expect(tidied.length).toBeLessThanOrEqual(moves.length);
    });
    await fc.assert(keeps);
  });
});

/** Goals of each kind, as the input's field and as the boards that meet it. */
const GOALS = {
  "distinct tiles": () => [undefined, [boardOf(4, 4)]],
  "distinct tiles, any goal": (random) => ((goal) => [goal, [goal]])(shuffledBoard(4, 4, random)),
  "the toy": () => [undefined, [toy]],
  "the toy, any goal": (random) => ((goal) => [goal, [goal]])(scrambledToy(random)),
  "the toy, one of the whole ones": (random) => ((goal) => [goal, [goal]])(random.pick(wholeToys)),
  "the toy, any order": () => ["any-order", wholeToys],
};

describe.each(Object.entries(GOALS))("4×4 with %s", (name, goalsOf) => {
  const random = seededRandom(name);
  const [goal, boards] = goalsOf(random);

  test("short solutions have the length that exhaustive search finds", () => {
    const near = [...explore(boards, CHAIN_MOVES, boards.length > 1 ? 6 : 10).values()];
    for (const { board, distance } of range(150).map(() => random.pick(near))) {
      expect(solve({ board, goal })).toMatchObject({ optimal: true, lowerBound: distance });
    }
  });

  test("states within 20 moves are proven", () => {
    const lengths = range(25).map(() => {
      // The end of a long solution is a state that needs about all of its moves.
      const far = walkedFrom(random.pick(boards), CHAIN_MOVES, 36, random);
      const board = played(far, solve({ board: far, goal }, "low").moves.slice(0, -20));
      const { moves, optimal } = solve({ board, goal });
      expect(optimal).toBe(true);
      expect(boards).toContainEqual(played(board, moves));
      return moves.length;
    });
    expect(Math.max(...lengths)).toBe(20);
  });

  test("a scrambled state gets a short solution and a true bound", () => {
    const board = boardOf(4, 4, random.shuffled(boards[0].flat()));
    const [quick, good] = ["low", "normal"].map((effort) => solve({ board, goal }, effort));
    for (const { moves } of [quick, good]) expect(boards).toContainEqual(played(board, moves));
    expect(good.moves.length).toBeLessThan(70);
    expect(quick.lowerBound).toBeLessThanOrEqual(good.moves.length);
  });
});

test.each([
  [2, 5],
  [5, 2],
  [3, 4],
  [5, 5],
])("short solutions of %i×%i are shortest", (rows, columns) => {
  const random = seededRandom("other towers");
  const near = [...explore([boardOf(rows, columns)], CHAIN_MOVES, 9).values()];
  for (const { board, distance } of range(40).map(() => random.pick(near))) {
    expect(solve({ board })).toMatchObject({ optimal: true, lowerBound: distance });
  }
});

test("the exchanges take as many moves as the best known", () => {
  expect([redAndGreen, redAndYellow].map((input) => solve(input).moves.length)).toEqual([37, 42]);
  expect(solve(fourteenFifteen)).toMatchObject({ optimal: true, lowerBound: 17 });
  expect(solve(oddColumns)).toEqual({ solvable: false, reason: "parity" });
});

test.each(Object.keys(methods))("the method %s solves small towers, or tells that nothing can", async (method) => {
  const allowed = method === "breadth-first" ? ["correct"] : ["correct", "not-optimal"];
  const solves = fc.property(fc.constantFrom([2, 2], [2, 3], [3, 2], [2, 4]), randoms, (shape, random) => {
    const input = { board: shuffledBoard(...shape, random), goal: shuffledBoard(...shape, random) };
    const { answer } = runToEnd(methods[method].run(input, tables));
    expect(allowed).toContain(checkChainPuzzle(input, answer, { tables }).verdict);
  });
  await fc.assert(solves, { numRuns: 30 });
});

test("the checker lets twins stand for each other, and any order only when asked", () => {
  const verdictOn = (input, moves) => checkChainPuzzle(input, { solvable: true, moves }, { tables });
  expect(verdictOn({ ...redAndGreen, goal: "any-order" }, [])).toEqual({ verdict: "correct" });
  expect(verdictOn(redAndGreen, []).fault.code).toBe("goal-missed");
  expect(verdictOn(warmUp, ["U", "U"]).fault).toMatchObject({ code: "illegal-move", at: 1 });
  const twinsExchanged = solve({ board: boardOf(4, 4, boardOf(4, 4).flat().with(4, 9).with(8, 5)) }).moves;
  expect(verdictOn(solvedToy, twinsExchanged)).toMatchObject({ verdict: "not-optimal", shorter: 0 });
});

test("on the write-up's scramble the beam arrives, and the search from both ends does not", () => {
  const finishes = (method) => runTrace(methods[method], scrambledExample, new Budget(), tables).finished;
  expect([finishes("beam"), finishes("breadth-first")]).toEqual([true, false]);
});
