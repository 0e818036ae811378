// What the write-ups draw and count while the site is built.
import { paint } from "@domecek/shared/kit/picture/palette.ts";
import { coordinates, type Picture, shape, text } from "@domecek/shared/kit/picture/shapes.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { ascending, rowsOf } from "@domecek/shared/kit/tiles/board.ts";
import { breadthFirst, countByDistance } from "@domecek/shared/kit/tiles/distances.ts";
import { factorial, permutationOf, rankOf } from "@domecek/shared/kit/tiles/rank.ts";
import { runToEnd } from "@domecek/shared/kit/trace.ts";
import { hardestEight, loyd, warmUp } from "@domecek/shared/problems/sliding-puzzle/examples.ts";
import type { SlidingInput } from "@domecek/shared/problems/sliding-puzzle/index.ts";
import { move } from "@domecek/shared/problems/sliding-puzzle/methods/game.ts";
import { manhattanTo, methods } from "@domecek/shared/problems/sliding-puzzle/methods/index.ts";
import { centreOf, drawBoard } from "@domecek/shared/problems/sliding-puzzle/picture.ts";
import { puzzleOf } from "@domecek/shared/problems/sliding-puzzle/puzzle.ts";
import { SLIDES } from "@domecek/shared/problems/sliding-puzzle/rules.ts";
import { PATTERNS } from "@domecek/shared/problems/sliding-puzzle/tables.ts";

const eight = puzzleOf(warmUp);

export const arrangements = factorial(9);
export const ranks = { warmUp: rankOf(eight.cells), goal: rankOf(eight.goal) };

function searchAll(): { distances: Uint8Array; longestQueue: number } {
  const queued = new Set([ranks.goal]);
  let [taken, longestQueue] = [0, 0];
  const distances = breadthFirst(arrangements, [ranks.goal], (state, visit) => {
    for (const next of SLIDES.map((way) => move(eight, state, way)).filter((rank) => rank !== undefined)) {
      visit(next);
      queued.add(next);
    }
    longestQueue = Math.max(longestQueue, queued.size - ++taken);
  });
  return { distances, longestQueue };
}

const { distances, longestQueue } = searchAll();
const levels = countByDistance(distances);

export const reachable = levels.reduce((sum, count) => sum + count);
export const farthest = levels.length - 1;
export const widestLevel = Math.max(...levels);
export const meanDistance = levels.reduce((sum, count, distance) => sum + count * distance, 0) / reachable;
export const scanReads = farthest * arrangements;
export { longestQueue };

/** With three bytes for a state in the queue. */
export const kilobytes = {
  scan: arrangements / 1000,
  queue: (arrangements + 3 * longestQueue) / 1000,
  packed: ((3 * arrangements) / 8 + 3 * longestQueue) / 1000,
  twoBits: (2 * arrangements) / 8000,
};

export const histogram: Picture = {
  box: [-8, -22, 400, 204],
  shapes: levels.flatMap((count, distance) => {
    const [x, height] = [12 * distance, Math.max(1, (160 * count) / widestLevel)];
    const isLabelled = count === widestLevel || distance === 0 || distance === farthest;
    return [
      shape("rect", { x, y: 160 - height, width: 10, height, fill: paint("accent") }),
      ...(distance % 5 === 0 && distance < 30 ? [text(distance, [x + 5, 172], 12, "muted")] : []),
      ...(distance === farthest ? [text(distance, [x + 5, 172], 12, "muted")] : []),
      ...(isLabelled ? [text(String(count).replace(/\B(?=\d{3}$)/, "\u202f"), [x + 5, 150 - height], 12)] : []),
    ];
  }),
};

export const byDistance = {
  sizes: [4, 8, 12, 16, 20, 24, 28],
  inputOf: (distance: number): SlidingInput => ({
    board: rowsOf(permutationOf(distances.lastIndexOf(distance), 9), 3),
  }),
};

export const manhattan = { warmUp: manhattanTo(eight)(eight.cells) };
export const hardestTries = runToEnd(methods["ida-star"].run(hardestEight, {})).operations;
export const fifteenStates = factorial(16) / 2;

const solved = puzzleOf({ board: rowsOf(ascending(16), 4) });
export const loydsBoard = drawBoard(puzzleOf(loyd), { marked: [14, 15] });

/** Loyd's board with the tiles ascending after the blank. */
export const blankFirst: SlidingInput = { ...loyd, goal: rowsOf(range(16), 4) };

/** The three patterns, for the goal with the blank last. */
export const patterns = Object.values(PATTERNS).map((homes) =>
  drawBoard({ ...solved, goal: [] }, { marked: homes.map((home) => 16 - home) }),
);

const SNAKE = range(16).map((place) => (place & 4 ? place ^ 3 : place));

function withSnake(cells: number[], marked: number[]): Picture {
  const { box, shapes } = drawBoard({ ...solved, cells, goal: [] }, { marked });
  const points = coordinates(...SNAKE.map((cell) => centreOf(cell, 4)));
  const stroke = { stroke: paint("accent"), "stroke-width": 34, "stroke-linejoin": "round", "stroke-linecap": "round" };
  return { box, shapes: [...shapes, shape("polyline", { points, fill: "none", opacity: 0.16, ...stroke })] };
}

/** Tile 3 steps across the snake, and so jumps over 4 and 5. */
export const snake = [
  withSnake([1, 2, 3, 4, 7, 6, 0, 5, 8, 9, 10, 11, 15, 14, 13, 12], [3]),
  withSnake([1, 2, 0, 4, 7, 6, 3, 5, 8, 9, 10, 11, 15, 14, 13, 12], [3]),
];
