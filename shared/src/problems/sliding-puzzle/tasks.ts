import type { Level } from "../../kit/problem/spec.ts";
import type { Random } from "../../kit/random.ts";
import { ascending, rowsOf } from "../../kit/tiles/board.ts";
import { wander, withTwoExchanged } from "../../kit/tiles/rules.ts";
import { shuffledCells } from "./puzzle.ts";
import { SlidingRules } from "./rules.ts";
import type { SlidingInput } from "./types.ts";

/** Shapes are rows by columns. A board is a `walk` of that many moves from the goal, or else shuffled. */
// biome-ignore format: one line a level
const RECIPES: Record<Level, { shapes: [number, number][]; walk?: [least: number, most: number] }> = {
  1: { shapes: [[3, 3]], walk: [4, 8] },
  2: { shapes: [[2, 2], [2, 3], [3, 2], [2, 4], [4, 2]] },
  3: { shapes: [[3, 3]] },
  4: { shapes: [[4, 4], [4, 4], [3, 5], [5, 4]], walk: [26, 32] },
  5: { shapes: [[4, 4]] },
};

export function slidingTask(random: Random, level: Level): SlidingInput {
  const { shapes, walk } = RECIPES[level];
  const [rows, columns] = random.pick(shapes);
  const goal = ascending(rows * columns);
  const cells = walk
    ? wander(new SlidingRules({ rows, columns }), goal, random.between(...walk), random)
    : shuffledCells({ rows, columns, goal }, random);
  return { board: rowsOf(random.chance(20) ? withTwoExchanged(cells) : cells, columns) };
}
