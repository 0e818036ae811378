import { inputOf, positionOf } from "./rules.ts";
import type { TicTacToeAnswer, TicTacToeInput } from "./types.ts";

export function writeBoardText(input: TicTacToeInput): string {
  const { board, k, turn } = inputOf(positionOf(input));
  return `${[`k: ${k}`, `turn: ${turn}`, ...(input.values ? ["values: true"] : []), ...board].join("\n")}\n`;
}

export function writeMove(answer: TicTacToeAnswer): string {
  if (answer.status === "playing") return `${answer.move.join(" ")}\n`;
  return `${answer.status === "won" ? answer.winner : "DRAW"}\n`;
}
