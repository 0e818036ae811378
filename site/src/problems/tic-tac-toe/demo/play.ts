import { type Picture, target } from "@domecek/shared/kit/picture/shapes.ts";
import { unseededRandom } from "@domecek/shared/kit/random.ts";
import { patternMove } from "@domecek/shared/problems/tic-tac-toe/pattern-player.ts";
import { type CellLook, drawBoard, VALUE_LOOKS } from "@domecek/shared/problems/tic-tac-toe/picture.ts";
import { cellAt, freeCells, indexAt, inputOf } from "@domecek/shared/problems/tic-tac-toe/rules.ts";
import {
  type Playing,
  STRENGTHS,
  type TicTacToeInput,
  type Value,
} from "@domecek/shared/problems/tic-tac-toe/types.ts";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, select } from "../../../demo/controls.ts";
import { OPPONENT, PERSON, type PlayFrame, type Solving, STRENGTH, type Status } from "../../../demo/frame.ts";
import type { CellGrid, PlayScene } from "../../../demo/widget.ts";
import { cellGridOf } from "./cell-grid.ts";
import { CLAIMS, claimOf, type Match } from "./game.ts";
import type { Opponent, TicTacToeDemoMessages } from "./messages/messages.ts";

/** The first is the default. */
const OPPONENTS: readonly Opponent[] = ["search", "patterns", "random", PERSON];

/** The reader plays against the machine, or against a friend at the same screen. */
export class TicTacToePlay implements PlayScene<TicTacToeInput> {
  readonly #frame: PlayFrame<TicTacToeInput, TicTacToeDemoMessages, Match>;
  /** The weaker machines play differently on each visit. */
  readonly #random = unseededRandom();
  #values: (Value | null)[] | undefined;
  #hinted: number | undefined;

  constructor(frame: PlayFrame<TicTacToeInput, TicTacToeDemoMessages, Match>) {
    this.#frame = frame;
  }

  get #isReadersTurn(): boolean {
    return !this.#frame.position.ending && !this.#frame.isMachinesTurn;
  }

  get #showsValues(): boolean {
    return this.#frame.help !== undefined && this.#frame.option("values") === "on";
  }

  /** A practice task may be a finished game, and then its ending is the answer. */
  get #asksForEnding(): boolean {
    const { position: match, help } = this.#frame;
    return !help && match.ending !== undefined && match.last === undefined;
  }

  /** The demo's own setting comes before the input's. */
  get #strength(): number {
    const chosen = this.#frame.option(STRENGTH);
    return STRENGTHS.find((strength) => String(strength) === chosen) ?? this.#frame.input.strength ?? 5;
  }

  #solve({ solve }: Solving<TicTacToeInput>, options?: Partial<TicTacToeInput>): Promise<Playing> {
    return solve<Playing>({ ...inputOf(this.#frame.position.position), ...options });
  }

  needsCheck(): boolean {
    return this.#asksForEnding;
  }

  isSolved(): boolean {
    const { ending, reader, claim } = this.#frame.position;
    if (!ending) return false;
    if (this.#frame.hasTwoPlayers) return true;
    return this.#asksForEnding ? claim === claimOf(ending) : ending.status === "drawn" || ending.winner === reader;
  }

  changed(): void {
    this.#hinted = undefined;
    this.#askForValues();
  }

  #askForValues(): void {
    const { help } = this.#frame;
    this.#values = undefined;
    if (!help || !this.#showsValues || !this.#isReadersTurn) return;
    this.#frame.run(async () => {
      this.#values = (await this.#solve(help, { values: true })).values?.flat();
    });
  }

  async machineMove(solving: Solving<TicTacToeInput>): Promise<string> {
    const { position } = this.#frame.position;
    const opponent = this.#frame.option(OPPONENT, OPPONENTS);
    if (opponent === "search") {
      const strength = this.#strength;
      const seed = this.#frame.input.seed ?? (strength < 5 ? String(this.#random.below(1e9)) : undefined);
      return String((await this.#solve(solving, { strength, seed })).move);
    }
    const cell = opponent === "random" ? this.#random.pick(freeCells(position)) : patternMove(position, this.#random);
    return String(cellAt(position, cell));
  }

  async hint(help: Solving<TicTacToeInput>): Promise<void> {
    if (!this.#isReadersTurn) return;
    const { move, value, within } = await this.#solve(help);
    this.#hinted = indexAt(this.#frame.position.position, ...move);
    this.#frame.say({ text: this.#frame.messages.play.hint(move, value, within), tone: "hint" });
  }

  tap(cell: string | undefined): void {
    if (!cell || !this.#isReadersTurn || this.#frame.move(cell)) return;
    this.#frame.say({ text: this.#frame.messages.play.taken, tone: "bad" });
  }

  status(): Status {
    const { position, ending, reader, last, claim } = this.#frame.position;
    const { play, steps } = this.#frame.messages;
    if (this.#asksForEnding) return claim ? play.claimed(claim === "DRAW" ? null : claim) : play.howEnded;
    if (ending && last === undefined)
      return steps.over({ type: "over", winner: ending.status === "won" ? ending.winner : null });
    if (ending?.status === "drawn") return play.drawn;
    if (ending && this.#frame.hasTwoPlayers) return { text: play.playerWon(ending.winner), tone: "good" };
    if (ending) return ending.winner === reader ? { text: play.won, tone: "good" } : { text: play.lost, tone: "bad" };
    if (!this.#isReadersTurn) return play.thinking;
    if (this.#showsValues) return play.legend;
    if (this.#frame.hasTwoPlayers) return play.playersTurn(position.turn, position.k);
    return last === undefined ? play.invitation(reader, position.k) : play.yourTurn(reader, cellAt(position, last));
  }

  #lookOf(index: number): CellLook {
    const { position, last } = this.#frame.position;
    const cell = cellAt(position, index);
    const value = (this.#showsValues && this.#values?.[index]) || undefined;
    return {
      tint: index === this.#hinted ? "accent-soft" : index === last ? "mark-soft" : undefined,
      trial: index === this.#hinted ? position.turn : undefined,
      ...(value && VALUE_LOOKS[value]),
      attributes: target(String(cell), this.#frame.messages.play.cell(cell, position.cells[index], value)),
    };
  }

  picture(): Picture {
    const { position, ending } = this.#frame.position;
    const line = ending?.status === "won" && !this.#asksForEnding ? ending.line : undefined;
    return drawBoard(position, { cell: (index) => this.#lookOf(index), line });
  }

  cellGrid(): CellGrid {
    const { position, last } = this.#frame.position;
    return cellGridOf(position, this.#hinted ?? last);
  }

  /** The strong machine's lesser strengths are opponents of their own, which spares a phone a second menu. */
  #opponentMenu(): TemplateResult {
    const frame = this.#frame;
    const { opponent: label, opponents, weakened } = frame.messages.play;
    const { search, person, ...simple } = opponents;
    const entryOf = (strength: number): string => (strength < 5 ? `search-${strength}` : "search");
    const searching = STRENGTHS.map((strength) => [entryOf(strength), strength < 5 ? weakened(strength) : search]);
    const choose = (entry: string): void => {
      const strength = STRENGTHS.find((known) => entryOf(known) === entry);
      if (strength && strength !== this.#strength) frame.setOption(STRENGTH, String(strength));
      frame.setOption(OPPONENT, strength ? "search" : entry);
    };
    const opponent = frame.option(OPPONENT, OPPONENTS);
    const chosen = opponent === "search" ? entryOf(this.#strength) : opponent;
    return select(label, { ...simple, ...Object.fromEntries(searching), person }, chosen, choose);
  }

  controls(): TemplateResult {
    const frame = this.#frame;
    const { play } = frame.messages;
    if (this.#asksForEnding) {
      const name = (claim: string): string => (claim === "DRAW" ? play.draw : claim);
      return html`${CLAIMS.map((claim) => button(name(claim), () => frame.move(claim), { pressed: frame.position.claim === claim }))}`;
    }
    const toggleValues = (): void => {
      frame.setOption("values", this.#showsValues ? "off" : "on");
      this.#askForValues();
    };
    const swap = button(play.swap, () => frame.move("swap"), { disabled: !this.#isReadersTurn });
    return html`${frame.help ? button(play.values, toggleValues, { pressed: this.#showsValues }) : nothing}
    ${frame.isAnswering ? nothing : this.#opponentMenu()}
    ${frame.help && !frame.hasTwoPlayers ? swap : nothing}`;
  }

  answer(): string | undefined {
    const { position: match, moves } = this.#frame;
    return match.claim ?? (moves[0] === "swap" ? undefined : moves[0]?.replace(",", " "));
  }

  review(answer: string): void {
    const numbers = answer.match(/-?\d+/g);
    this.#frame.replay([numbers ? numbers.join(",") : answer.trim().toUpperCase()]);
  }
}
