import type { Outcome } from "@domecek/shared/families/heaps/outcome.ts";
import { writeClaim } from "@domecek/shared/families/heaps/write-claim.ts";
import type { AnyCoded } from "@domecek/shared/kit/coded.ts";
import type { Picture } from "@domecek/shared/kit/picture/shapes.ts";
import { type ProblemMessages, say } from "@domecek/shared/kit/sentences.ts";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, select } from "../../demo/controls.ts";
import type { Field } from "../../demo/fields.ts";
import { OPPONENT, type PlayFrame, type Solving, type Status } from "../../demo/frame.ts";
import type { PlayScene, WidgetMessages } from "../../demo/widget.ts";
import { CLAIMS, type Claim, type Duel, type HeapRules, PASS, type Take, takeOfWord, wordOf } from "./duel.ts";
import { type DescribeTake, type HeapDemoSentences, OPPONENTS } from "./messages/messages.ts";
import { fillInMove, moveField } from "./typed-move.ts";

export type DuelMessages = WidgetMessages & Pick<ProblemMessages, "faults"> & Pick<HeapDemoSentences, "duel">;

const TWO_INTEGERS = /^\s*(\d{1,1000})[\s,;]+(\d{1,1000})\s*$/;

/** Turns, hints and answers for a game of heaps. A game adds its board and its gestures. */
export abstract class DuelScene<Input, Move, Messages extends DuelMessages, Secrets>
  implements PlayScene<Input, Secrets>
{
  protected readonly frame: PlayFrame<Input, Messages, Duel, Secrets>;
  protected hinted: Take | undefined;
  readonly #rules: HeapRules<Input, Move>;

  constructor(frame: PlayFrame<Input, Messages, Duel, Secrets>, rules: HeapRules<Input, Move>) {
    this.frame = frame;
    this.#rules = rules;
  }

  abstract picture(): Picture;
  /** The rules in a sentence or two. */
  protected abstract invitation(): string;
  /** The choices of heaps for a typed move, where the board is too large to tap. */
  protected abstract typedSources(): Record<string, string> | undefined;

  /** The input with the heaps as they are now. */
  protected get inputNow(): Input {
    return this.#rules.withHeaps(this.frame.input, this.frame.position.heaps);
  }

  protected get isPersonsTurn(): boolean {
    return !this.frame.position.isOver && !this.frame.isMachinesTurn;
  }

  /** A practice task may leave no move at all, and then the winner is the answer. */
  get #asksWhoWon(): boolean {
    const { position, help } = this.frame;
    return !help && position.isOver && !position.last;
  }

  /** Once the game is over. */
  get #hasFirstPlayerWon(): boolean {
    return this.frame.position.isOpponentsTurn !== this.#rules.isMisere(this.frame.input);
  }

  protected isOffered(move: Take): boolean {
    return this.isPersonsTurn && !this.#rules.faultOf(this.inputNow, move);
  }

  /** A lone heap goes unnamed. */
  protected describe(sentence: DescribeTake, { from, take }: Take): string {
    return sentence(this.frame.position.heaps.length > 1 ? from : [], take);
  }

  protected refuse(fault: AnyCoded): void {
    this.frame.say({ text: say(fault, this.frame.messages.faults), tone: "bad" });
  }

  /** Makes the reader's move, or says why the rules forbid it. */
  protected attempt(move: Take): void {
    if (!this.isPersonsTurn) return;
    const fault = this.#rules.faultOf(this.inputNow, move);
    if (fault) this.refuse(fault);
    else this.frame.move(wordOf(move));
  }

  changed(): void {
    this.hinted = undefined;
  }

  needsCheck(): boolean {
    return this.#asksWhoWon || this.frame.position.claim !== undefined;
  }

  isSolved(): boolean {
    const { position, hasTwoPlayers } = this.frame;
    return position.isOver && !this.#asksWhoWon && (hasTwoPlayers || this.#hasFirstPlayerWon);
  }

  async #solve({ solve }: Solving<Input>): Promise<Outcome<Take>> {
    const { winning, move } = await solve<Outcome<Move>>(this.inputNow);
    return { winning, move: move && this.#rules.takeOf(move) };
  }

  async machineMove(solving: Solving<Input>): Promise<string> {
    const { move } = await this.#solve(solving);
    return move ? wordOf(move) : PASS;
  }

  async hint(help: Solving<Input>): Promise<void> {
    const { winning, move } = await this.#solve(help);
    const { frame } = this;
    const { duel } = frame.messages;
    if (!winning || !move) {
      const advice = frame.position.last ? duel.hintUndo : duel.hintLost;
      frame.say({ text: frame.hasTwoPlayers ? duel.hintHopeless : advice, tone: "hint" });
      return;
    }
    // A sentence abridges a long count, so the field gets all of it.
    if (this.typedSources()) fillInMove(frame, move);
    this.hinted = move;
    frame.say({ text: this.describe(duel.hintTake, move), tone: "hint" });
  }

  #statusForTwo(): Status {
    const { last, isOpponentsTurn, isOver } = this.frame.position;
    const { duel } = this.frame.messages;
    const player = isOpponentsTurn ? 2 : 1;
    const told = last && this.describe(duel.playerTook(3 - player), last);
    if (!isOver) return `${told ?? this.invitation()} ${duel.playersTurn(player)}`;
    return { text: `${told ?? duel.noMove} ${duel.playerWon(this.#hasFirstPlayerWon ? 1 : 2)}`, tone: "good" };
  }

  status(): Status {
    const { last, isOpponentsTurn, isOver, claim } = this.frame.position;
    const { duel } = this.frame.messages;
    if (claim) return duel.claimed[claim];
    if (this.#asksWhoWon) return `${duel.noMove} ${duel.whoWon}`;
    if (this.frame.hasTwoPlayers) return this.#statusForTwo();
    const told = last && this.describe(isOpponentsTurn ? duel.youTook : duel.machineTook, last);
    if (this.isSolved()) return { text: `${told ?? duel.noMove} ${duel.youWon}`, tone: "good" };
    if (isOver) return { text: `${told ?? duel.noMove} ${duel.machineWon}`, tone: "bad" };
    if (isOpponentsTurn) return told ? `${told} ${duel.thinking}` : duel.thinking;
    return told ? `${told} ${duel.yourTurn}` : this.invitation();
  }

  #claimButton(claim: Claim): TemplateResult {
    const { frame } = this;
    const pressed = frame.position.claim === claim;
    return button(frame.messages.duel.claims[claim], () => frame.replay(pressed ? [] : [claim]), { pressed });
  }

  /** Where help is hidden the machine never starts, so the reader calls the position lost instead. */
  protected duelControls(): TemplateResult {
    const { frame } = this;
    const { duel } = frame.messages;
    if (this.#asksWhoWon) return html`${CLAIMS.map((claim) => this.#claimButton(claim))}`;
    // Only the first move is an answer, so it is all the same who replies.
    if (frame.isAnswering) return this.#claimButton("lose");
    const opponent = frame.option(OPPONENT, OPPONENTS);
    const choice = select(duel.opponent, duel.opponents, opponent, (chosen) => frame.setOption(OPPONENT, chosen));
    if (!frame.help) return html`${this.#claimButton("lose")} ${choice}`;
    const disabled = frame.position.last !== undefined || !this.isPersonsTurn;
    const pass = button(duel.machineStarts, () => frame.move(PASS), { disabled });
    return html`${choice} ${frame.hasTwoPlayers ? nothing : pass}`;
  }

  fields(): Field[] {
    const sources = this.typedSources();
    return sources ? [moveField(this.frame, sources, (move) => this.attempt(move))] : [];
  }

  /** The reader's first move, or their claim. To let the machine start is to call the position lost. */
  answer(): string | undefined {
    const { position, moves } = this.frame;
    const first = position.claim ?? moves.find((word) => word === PASS || takeOfWord(word));
    if (first === undefined) return undefined;
    const winning = first !== PASS && first !== "lose";
    return writeClaim({ winning, move: takeOfWord(first) }, (move) => this.#rules.integersOf(move).join(" "));
  }

  /** The move or the claim that an answer spells, if any. The game then refuses an illegal one. */
  #wordOfAnswer(answer: string): string {
    const integers = TWO_INTEGERS.exec(answer)?.slice(1).map(BigInt);
    if (!integers) return CLAIMS.find((claim) => claim === answer.trim().toLowerCase()) ?? "";
    const move = this.#rules.takeOfIntegers(integers[0], integers[1]);
    // Unequal counts from two piles make no move, and mustn't be shown as one.
    return String(this.#rules.integersOf(move)) === String(integers) ? wordOf(move) : "";
  }

  review(answer: string): void {
    this.frame.replay([this.#wordOfAnswer(answer)]);
  }
}
