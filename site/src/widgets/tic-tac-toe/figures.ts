// What the write-ups draw and count while the site is built.
import { paint } from "@domecek/shared/kit/picture/palette.ts";
import { coordinates, type Picture, type Point, type Shape, shape, text } from "@domecek/shared/kit/picture/shapes.ts";
import { runToEnd } from "@domecek/shared/kit/trace.ts";
import { emptyBoard, fork } from "@domecek/shared/problems/tic-tac-toe/examples.ts";
import { solveTicTacToe, type TicTacToeInput } from "@domecek/shared/problems/tic-tac-toe/index.ts";
import { signed } from "@domecek/shared/problems/tic-tac-toe/messages/messages.ts";
import { methods } from "@domecek/shared/problems/tic-tac-toe/methods/index.ts";
import { drawBoard, drawTicTacToe, VALUE_LOOKS } from "@domecek/shared/problems/tic-tac-toe/picture.ts";
import {
  afterMove,
  endingOf,
  freeCells,
  indexAt,
  inputOf,
  type Position,
  positionOf,
} from "@domecek/shared/problems/tic-tac-toe/rules.ts";

const empty = emptyBoard(3, 3, 3);

function solved(input: TicTacToeInput): Picture {
  return drawTicTacToe(input, solveTicTacToe(input));
}

/** A win on the last cell, and a win on a diagonal. */
export const missedEndings = [{ board: ["XOX", "OOX", "OXX"] }, { board: ["O.X", "OX.", "X.."] }].map(solved);

function valued(input: TicTacToeInput): Picture {
  const result = solveTicTacToe({ ...input, values: true });
  const values = result.status === "playing" ? result.values?.flat() : undefined;
  return drawBoard(positionOf(input), { cell: (index) => VALUE_LOOKS[values?.[index] ?? "unknown"] });
}

export const repliesToCorner = valued({ board: ["X..", "...", "..."] });

export interface Census {
  positions: number;
  games: number;
  won: number;
  wonOnLastCell: number;
  wonOnlyDiagonally: number;
  /** The chance that O loses when both sides play at random. */
  randomLoss: number;
}

function census(): Census {
  const seen = new Map<string, { position: Position; games: number; loss: number }>();
  const visit = (position: Position): { games: number; loss: number } => {
    const key = position.cells.join("");
    const ending = endingOf(position);
    const known = seen.get(key);
    if (known) return known;
    const next = ending ? [] : freeCells(position).map((cell) => visit(afterMove(position, cell)));
    const games = ending ? 1 : next.reduce((sum, child) => sum + child.games, 0);
    const loss = ending
      ? Number(ending.status === "won" && ending.winner === "X")
      : next.reduce((sum, child) => sum + child.loss / next.length, 0);
    seen.set(key, { position, games, loss });
    return { games, loss };
  };
  const { games, loss } = visit(positionOf(empty));
  const won = [...seen].filter(([, { position }]) => endingOf(position)?.status === "won").map(([key]) => key);
  const straight = /^(?:...)*([XO])\1\1|([XO])..\2..\2/;
  return {
    positions: seen.size,
    games,
    won: won.length,
    wonOnLastCell: won.filter((key) => !key.includes(".")).length,
    wonOnlyDiagonally: won.filter((key) => !straight.test(key)).length,
    randomLoss: loss,
  };
}

export const counts = census();

export const [minimaxMoves, alphaBetaMoves] = [methods.minimax, methods["alpha-beta"]].map(
  (method) => runToEnd(method.run(empty, {})).operations,
);

/** The position with so many free cells in a perfectly played game. */
function perfectGameAt(free: number): TicTacToeInput {
  let position = positionOf(empty);
  while (freeCells(position).length > free) {
    const result = solveTicTacToe(inputOf(position));
    if (result.status !== "playing") break;
    position = afterMove(position, indexAt(position, ...result.move));
  }
  return inputOf(position);
}

export const growing = { sizes: [3, 4, 5, 6, 7, 8, 9], inputOf: perfectGameAt, methods: ["minimax", "alpha-beta"] };

const [LEAF_WIDTH, LEVEL_HEIGHT, MINI] = [72, 112, 56];

function miniature(position: Position, [x, y]: Point, last?: number): Shape {
  const { shapes } = drawBoard(position, { cell: (index) => ({ tint: index === last ? "accent-soft" : undefined }) });
  const board = shapes.filter(({ attributes }) => attributes.key !== "numbers");
  const transform = `translate(${coordinates([x - MINI / 2, y])}) scale(${MINI / 300})`;
  return shape("g", { transform, "stroke-width": 4 }, board);
}

/** The whole game tree under a position, with each move's score for the player who makes it. */
function gameTree(input: TicTacToeInput): Picture {
  const shapes: Shape[] = [];
  let [leaves, deepest] = [0, 0];
  const draw = (position: Position, depth: number, last?: number): { x: number; score: number } => {
    const ending = endingOf(position);
    const children = ending ? [] : freeCells(position).map((cell) => draw(afterMove(position, cell), depth + 1, cell));
    const best = Math.max(...children.map(({ score }) => score));
    const x = ending ? (leaves++ + 0.5) * LEAF_WIDTH : (children[0].x + children[children.length - 1].x) / 2;
    const y = depth * LEVEL_HEIGHT;
    for (const { x: childX, score } of children) {
      const stroke = { stroke: paint(score === best ? "ink" : "guide"), "stroke-width": score === best ? 2.5 : 1 };
      shapes.push(
        shape("path", { d: `M${coordinates([x, y + MINI + 4], [childX, y + LEVEL_HEIGHT - 24])}`, ...stroke }),
      );
      const colour = score > 0 ? "good" : score < 0 ? "bad" : "muted";
      shapes.push(text(signed(score + 0), [childX, y + LEVEL_HEIGHT - 12], 16, colour, { "font-weight": 600 }));
    }
    shapes.push(miniature(position, [x, y], last));
    deepest = Math.max(deepest, depth);
    return { x, score: ending ? (ending.status === "won" ? 1 + freeCells(position).length : 0) : -best };
  };
  draw(positionOf(input), 0);
  return { box: [0, -4, leaves * LEAF_WIDTH, deepest * LEVEL_HEIGHT + MINI + 8], shapes };
}

export const tree = gameTree({ board: ["OX.", "XOO", ".X."] });

export const forkMoves = runToEnd(methods.minimax.run(fork, {})).operations;
export const prunedForkMoves = runToEnd(methods["alpha-beta"].run(fork, {})).operations;
