import type { ProblemMessages, Sentences, StepSentences } from "../../../kit/sentences.ts";
import type { methods } from "../methods/index.ts";
import type { GameStep } from "../methods/steps.ts";
import type { Cell, Mark, Player, TicTacToeErrors, TicTacToeFaults, Value } from "../types.ts";

export type Strength = "random" | "patterns" | "search";

export interface TicTacToeMessages extends ProblemMessages {
  limits: { side: string };
  methods: Record<keyof typeof methods, string>;
  errors: Sentences<TicTacToeErrors>;
  faults: Sentences<TicTacToeFaults>;
  steps: StepSentences<GameStep>;
  presets: Record<
    "classic" | "opposite-corners" | "fork" | "four-by-four" | "five-in-a-row" | "chain-of-fours",
    string
  >;
  play: Record<
    "thinking" | "won" | "lost" | "drawn" | "taken" | "legend" | "strength" | "values" | "swap" | "howEnded" | "draw",
    string
  > & {
    invitation(player: Player, k: number): string;
    yourTurn(player: Player, machinesMove: Cell): string;
    hint(cell: Cell, value: Value, within?: number): string;
    claimed(winner: Player | null): string;
    cell(cell: Cell, mark: Mark, value?: Value): string;
    strengths: Record<Strength, string>;
  };
  watch: { moves: string };
  edit: Record<"help" | "rows" | "columns" | "k" | "turn" | "clear", string> & {
    rowCount(rows: number): string;
    columnCount(columns: number): string;
    toMove(player: Player): string;
  };
}

export function cellName([row, column]: readonly number[]): string {
  return `(${row},\u00a0${column})`;
}

export function signed(score: number): string {
  return score > 0 ? `+${score}` : String(score).replace("-", "−");
}
