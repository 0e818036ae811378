import { FAIR_VERSION, type TaskAddress } from "@domecek/shared/kit/tasks/kinds.ts";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, enteredText, fileButton } from "../../demo/controls.ts";
import { textOfFile } from "../../demo/read-file.ts";
import { isSandboxed } from "../../demo/sandbox.ts";
import { SEEDS_A_LEVEL } from "../progress.ts";
import type { Setting } from "../setting.ts";
import { copyButton, takeAwayButton } from "../take-away.ts";
import type { HandSession } from "./session.ts";

type Part = TemplateResult | typeof nothing;

export async function takeAnswerFile(session: HandSession, { words, redraw }: Setting, file: File): Promise<void> {
  const text = await textOfFile(file);
  if (text === undefined) session.error = words.notText;
  else session.setAnswer(text);
  redraw();
}

function taskLink({ level, seed, version, kind }: TaskAddress, setting: Setting): Part {
  const { origin, exercise, words, fixed, assignment } = setting;
  // A teacher who has set a task doesn't want the page with its solution one tap away.
  if (fixed.level || assignment) return nothing;
  const query = new URLSearchParams({ level: String(level), seed, version: String(version), ...(kind && { kind }) });
  const url = `${origin}/${exercise.language}/problems/${exercise.problem}/?${query}#practice`;
  if (isSandboxed()) return copyButton(words.copyLink, () => url);
  // A write-up refuses to open in a frame.
  return html`<a href=${url} target=${parent === window ? nothing : "_blank"}>${words.link}</a>`;
}

function levelChoice(session: HandSession, { exercise, progress, words, levels }: Setting): Part {
  if (levels.length === 1) return nothing;
  const buttons = levels.map((level) => {
    const { solved } = progress.of(exercise.problem, level);
    return html`<button type="button" aria-pressed=${level === session.address.level} @click=${() => session.open(level)}
      aria-label="${words.level(level)}${solved ? `, ${words.solved}` : ""}">${level}${solved ? " ✓" : ""}</button>`;
  });
  return html`<div class="row levels"><strong>${words.levelChoice}</strong>${buttons}</div>`;
}

function taskTemplate(session: HandSession, setting: Setting): TemplateResult {
  const { task, address, board, error } = session;
  const { words, exercise, fixed, assignment } = setting;
  if (!task) return html`<p>${error ? button(words.retry, () => session.load()) : words.loading}</p>`;
  const file = {
    name: `${exercise.problem}-${address.level}-${address.seed}.txt`,
    type: "text/plain",
    text: () => task.text,
  };
  const changeSeed = (event: Event): void => session.open(address.level, enteredText(event));
  const seed = html`<label>${words.seed} <input size="5" .value=${address.seed} @change=${changeSeed}></label>`;
  return html`<div class="row">
      ${fixed.seed || assignment ? nothing : seed} ${takeAwayButton(words.takeInput, file)} ${taskLink(address, setting)}
    </div>
    ${board ? html`<pre tabindex="0">${task.text.trimEnd()}</pre>${board.element}` : html`<p class="aside">${words.tooLong}</p>`}`;
}

function impossibleButton(session: HandSession, { exercise: { impossible }, words }: Setting): Part {
  // A board of heaps has a button of its own for that.
  const isOnBoard = impossible === "LOSE" && session.board;
  if (!impossible || !session.task || isOnBoard) return nothing;
  const pressed = session.answer.trim().toUpperCase() === impossible;
  const toggle = (): void => session.setAnswer(pressed ? (session.board?.element.answer ?? "") : impossible);
  return html`<div class="row">${button(words.impossible[impossible], toggle, { pressed })}</div>`;
}

function verdictTemplate({ outcome, error, answer, isBusy, task }: HandSession, { words }: Setting): TemplateResult {
  const detail = outcome && (answer.trim() || outcome.mark.passed ? outcome.mark.detail : words.noAnswer);
  const marked = outcome && `${detail} ${outcome.isCounted ? "" : words.notCounted}`;
  const text = isBusy && task ? words.checking : (error ?? marked);
  const tone = isBusy ? "" : outcome?.mark.passed ? "good" : "bad";
  return html`<p class="verdict ${tone}" role="status" ?data-empty=${!text}>${text}</p>`;
}

export function handTemplate(session: HandSession, setting: Setting): TemplateResult {
  const { words, exercise, progress, fixed } = setting;
  const { level, version } = session.address;
  const { solved, streak } = progress.of(exercise.problem, level);
  const hasNext = !fixed.seed && session.outcome && session.outcome.mark.fault?.code !== "unreadable-answer";
  const standing = solved ? words.levelSolved : `${words.rule} ${words.streak(streak, SEEDS_A_LEVEL)}`;
  return html`${levelChoice(session, setting)}
    <p>${version === FAIR_VERSION ? exercise.levels[level - 1] : words.firstVersion}</p>
    ${taskTemplate(session, setting)} ${impossibleButton(session, setting)}
    <label class="answer">${session.board ? words.answerOnBoard : words.answerPasted}
      <textarea rows="3" spellcheck="false" autocapitalize="off" .value=${live(session.answer.replace(/\r\n?/g, "\n"))}
        @input=${(event: Event) => session.setAnswer(enteredText(event))}></textarea>
    </label>
    <div class="row">
      ${button(words.check, () => session.check(), { primary: true, disabled: !session.task || session.isBusy })}
      ${fileButton(words.openFile, (file) => takeAnswerFile(session, setting, file))}
      ${hasNext ? button(words.next, () => session.open(level)) : nothing}
    </div>
    ${verdictTemplate(session, setting)}
    ${fixed.seed ? nothing : html`<p class="aside streak">${standing}</p>`}`;
}
