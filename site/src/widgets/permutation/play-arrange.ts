import type { WordedVerdict } from "@domecek/shared/kit/problem/wording.ts";
import { cellsOf } from "@domecek/shared/kit/text/sheet.ts";
import type { PermutationMessages } from "@domecek/shared/problems/permutation/messages/messages.ts";
import { resultOf } from "@domecek/shared/problems/permutation/solver.ts";
import type { PermutationInput, PermutationResult } from "@domecek/shared/problems/permutation/types.ts";
import { writeAnswer } from "@domecek/shared/problems/permutation/write-text.ts";
import { html, type TemplateResult } from "lit/html.js";
import { iconButton, numberField } from "../frame/controls.ts";
import type { PlayHost, PlayScene, Status } from "../frame/widget.ts";
import { rankOfTyped } from "./days.ts";
import { type LineUp, moved } from "./game.ts";
import { LineScene } from "./line-scene.ts";

/** With a rank, the reader looks for that day's line-up. With a permutation, the reader just explores. */
export class Arranger extends LineScene<PlayHost<PermutationInput, PermutationMessages, LineUp>> implements PlayScene {
  protected get lineUp(): LineUp {
    return this.host.state;
  }

  protected move(from: number, to: number): void {
    this.host.move(`${from}to${to}`);
  }

  changed(): void {
    this.letGo();
  }

  isSolved(): boolean {
    const { question, rank, line } = this.lineUp;
    return typeof question.given === "bigint" ? rank === question.given : String(line) === String(question.given);
  }

  /** The moves that put these labels in front, as far as the line has them. */
  #movesTo(labels: readonly (string | number)[]): [from: number, to: number][] {
    let { line } = this.lineUp;
    const moves: [number, number][] = [];
    for (const [place, label] of labels.entries()) {
      const from = line.indexOf(this.lineUp.question.stock.kinds.indexOf(label), place);
      if (from < 0) break;
      if (from > place) moves.push([from, place]);
      line = moved(line, from, place);
    }
    return moves;
  }

  async #movesToGoal(): Promise<[from: number, to: number][]> {
    return this.#movesTo((await this.host.solve<PermutationResult>(this.host.input)).permutation);
  }

  async hint(): Promise<void> {
    const [[from, to]] = await this.#movesToGoal();
    this.marked = from;
    this.host.say({ text: this.host.messages.play.hint(this.nameOf(this.lineUp.line[from]), to + 1), tone: "hint" });
  }

  async solution(): Promise<string[]> {
    return (await this.#movesToGoal()).map((move) => move.join("to"));
  }

  protected sentence(): Status {
    const [{ question, rank }, { play }] = [this.lineUp, this.host.messages];
    const [day, goal] = [this.dayOf(rank), question.given];
    if (typeof goal !== "bigint") return play.free(day);
    if (rank === goal) return { text: play.reached(day), tone: "good" };
    return this.host.moves.length
      ? play.progress(day, this.dayOf(goal), rank < goal)
      : play.invitation(this.dayOf(goal));
  }

  /** Going straight to a day would solve the question, so a teacher can hide it. */
  controls(): TemplateResult {
    const [host, { question, rank }, { play }] = [this.host, this.lineUp, this.host.messages];
    const goTo = (wanted: bigint | undefined): unknown =>
      wanted !== undefined && host.move(`day${wanted + question.base}`);
    if (!host.mayHelp) return html``;
    return html`<span class="days">
      ${numberField(play.day, rank + question.base, (typed) => goTo(rankOfTyped(typed, question, host)))}
      ${iconButton("back", play.previousDay, () => goTo(rank - 1n), { disabled: rank === 0n })}
      ${iconButton("forward", play.nextDay, () => goTo(rank + 1n), { disabled: rank + 1n === question.ranking.count })}
    </span>`;
  }

  answer(): string {
    const { question, rank, line } = this.lineUp;
    return writeAnswer(resultOf(question, rank, line), this.host.input);
  }

  review(answer: string, { fault }: WordedVerdict): void {
    this.host.replay([]);
    if (fault?.code === "unreadable-answer" || answer.includes("{")) return;
    const cells = cellsOf(answer);
    const isRank = this.host.input.rank === undefined;
    this.host.replay(isRank ? [`day${cells[0]}`] : this.#movesTo(cells).map((move) => move.join("to")));
    this.marked = fault?.at;
  }
}
