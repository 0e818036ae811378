import type { Level } from "../../kit/problem/spec.ts";
import type { Random } from "../../kit/random.ts";
import { ascending, rowsOf } from "../../kit/tiles/board.ts";
import { wander, withTwoExchanged } from "../../kit/tiles/rules.ts";
import { ChainRules } from "./rules.ts";
import { scrambledCells } from "./tower.ts";
import type { ChainInput } from "./types.ts";

/** Shapes are rows by columns. A tower is a `walk` of that many moves from the goal, or else scrambled. */
// biome-ignore format: one line a level
const RECIPES: Record<Level, { shapes: [number, number][]; walk?: [least: number, most: number] }> = {
  1: { shapes: [[2, 3], [3, 3], [3, 4]], walk: [4, 7] },
  2: { shapes: [[2, 2], [2, 3], [3, 2]] },
  3: { shapes: [[3, 3], [3, 3], [2, 4], [4, 2]] },
  4: { shapes: [[4, 4]], walk: [24, 30] },
  5: { shapes: [[4, 4]] },
};

export function chainTask(random: Random, level: Level): ChainInput {
  const { shapes, walk } = RECIPES[level];
  const [rows, columns] = random.pick(shapes);
  const goal = ascending(rows * columns);
  const cells = walk
    ? wander(new ChainRules({ rows, columns }), goal, random.between(...walk), random)
    : scrambledCells({ rows, columns, isToy: false, goals: [goal] }, random);
  // Only an odd number of columns has unsolvable states.
  return { board: rowsOf(columns % 2 === 1 && random.chance(30) ? withTwoExchanged(cells) : cells, columns) };
}
