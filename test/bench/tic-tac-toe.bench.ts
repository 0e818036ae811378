import { seededRandom } from "@domecek/shared/kit/random.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { emptyBoard } from "@domecek/shared/problems/tic-tac-toe/examples.ts";
import { checkTicTacToe, solveTicTacToe } from "@domecek/shared/problems/tic-tac-toe/index.ts";
import { patternMove } from "@domecek/shared/problems/tic-tac-toe/pattern-player.ts";
import { afterMove, endingOf, indexAt, inputOf, positionOf } from "@domecek/shared/problems/tic-tac-toe/rules.ts";
import engine from "tic-tac-toe-minimax-engine";
import { race } from "./measure.ts";

/** Two seeded marks near the middle start each game, and each start is played with both colours. */
function isWon(game: number) {
  const random = seededRandom(`match ${game >> 1}`);
  const ours = game % 2 ? "O" : "X";
  let position = positionOf(emptyBoard(15, 15, 5));
  for (const place of random.shuffled(range(25)).slice(0, 2)) {
    position = afterMove(position, indexAt(position, 5 + Math.floor(place / 5), 5 + (place % 5)));
  }
  while (!endingOf(position)) {
    const cell =
      position.turn === ours
        ? indexAt(position, ...solveTicTacToe(inputOf(position)).move)
        : patternMove(position, random);
    position = afterMove(position, cell);
  }
  return endingOf(position).winner === ours;
}

export default function* () {
  const board = ["...", "...", "..."];
  // Cold: our solver keeps nothing from one call to the next.
  yield race({
    name: "Tic-tac-toe, the empty board, cold",
    ours: () => solveTicTacToe({ board }).move,
    peers: {
      "tic-tac-toe-minimax-engine"() {
        const { x, y } = new engine.default(engine.Player.PLAYER_ONE).getBestMove();
        return [y, x];
      },
    },
    essence: (move) => checkTicTacToe({ board }, { status: "playing", move }).verdict,
    atLeast: 30,
  });

  const won = range(100).filter(isWon);
  const asX = won.filter((game) => game % 2 === 0).length;
  yield {
    name: "Five in a row on 15×15, against a one-move pattern scorer",
    value: won.length,
    unit: "of 100 games won",
    target: { atLeast: 90 },
    detail: `${asX} of 50 moving first, ${won.length - asX} of 50 moving second`,
  };
}

/** The largest board, with two marks that settle nothing. */
const opening = (k: number, more = {}) => {
  const { board } = emptyBoard(19, 19, k);
  return { board: board.with(9, `${".".repeat(9)}XO${".".repeat(8)}`), k, ...more };
};
const json = (value: unknown) => () => JSON.stringify(value);

export const worstCases = [
  ...[4, 5, 7].map((k) => ({
    name: `19×19, k = ${k}, with values`,
    verb: "solve",
    body: json(opening(k, { values: true })),
  })),
  { name: "6×6, k = 5, with values", verb: "solve", body: json({ ...emptyBoard(6, 6, 5), values: true }) },
  { name: "19×19", verb: "check", body: json({ input: opening(5), answer: "0 0" }) },
  ...["minimax", "alpha-beta"].map((method) => ({
    name: "19×19, k = 19",
    verb: "trace",
    query: { method },
    body: json(opening(19)),
  })),
  { name: "4×4", verb: "trace", query: { method: "minimax" }, body: json(emptyBoard(4, 4, 4)) },
  { name: "19×19 with values", verb: "picture.svg", body: json(opening(5, { values: true })) },
];
