// What the workbench has found, as the reader sees it.

import type { ReportedFailure } from "@domecek/shared/judge/report.ts";
import { NOT_COMPILED } from "@domecek/shared/judge/runner.ts";
import { LEVELS } from "@domecek/shared/kit/tasks/kinds.ts";
import { isAccepted } from "@domecek/shared/kit/verdict.ts";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../demo/controls.ts";
import { messages as pythonMessages } from "../../python/messages/index.ts";
import { outputTemplate, progressTemplate, resultTemplate, sentenceTemplate } from "../../python/templates.ts";
import type { AnswerBoard } from "../answer-board.ts";
import type { Setting } from "../setting.ts";
import { takeAwayButton } from "../take-away.ts";
import type { Finding, Workbench } from "./workbench.ts";

type Part = TemplateResult | typeof nothing;

/** A row a level, with a mark for each task. */
export function levelsTemplate(bench: Workbench, { exercise, progress, words }: Setting): TemplateResult {
  const rows = bench.levels.map((level) => {
    const ticks = bench.ticks.get(level) ?? [];
    const count = bench.countAt(level);
    const marks = Array.from({ length: count }, (_, index) =>
      index < ticks.length
        ? html`<b class=${ticks[index] ? "passed" : "failed"}>${ticks[index] ? "✓" : "✗"}</b>`
        : html`<b>·</b>`,
    );
    const isSolved = progress.of(exercise.problem, level).solved;
    return html`<li>
      <strong>${words.level(level)}</strong>${isSolved ? html`<span class="solved">${words.solved}</span>` : nothing}
      <span class="ticks" role="img" aria-label=${words.passedOf(ticks.filter(Boolean).length, count)}>${marks}</span>
      <span class="statement">${exercise.levels[level - 1]}</span>
    </li>`;
  });
  return html`<ul class="marks">${rows}</ul>`;
}

export function activityTemplate({ activity, ticks }: Workbench, { exercise, words }: Setting): Part {
  if (!activity) return nothing;
  if (activity.type === "loading") return progressTemplate(activity.download, exercise.language);
  const done = [...ticks.values()].flat().length;
  const sentence = activity.type === "judging" ? words.judging(done + 1) : words[activity.type];
  return html`<label class="py-progress">${sentence}<progress></progress></label>`;
}

/** The program never began, so it has no failing input and no steps. */
function syntaxErrorTemplate({ detail, line, printed = "" }: ReportedFailure, { exercise }: Setting): TemplateResult {
  const { language } = exercise;
  const python = pythonMessages[language];
  return html`<p class="verdict bad">${line ? `${python.line(line)}: ` : ""}${sentenceTemplate(detail)}</p>
    <div><span class="name">${python.traceback}</span>${outputTemplate(printed.trimEnd(), language, python.traceback)}</div>`;
}

function failureTemplate(
  failure: ReportedFailure,
  board: AnswerBoard | undefined,
  bench: Workbench,
  setting: Setting,
): TemplateResult {
  const { exercise, words } = setting;
  const { language } = exercise;
  const { task, text, detail, printed, verdict, line, isShrunk } = failure;
  const python = pythonMessages[language];
  const printedName = verdict ? words.printed : python.traceback;
  const useAsInput = (): void => {
    bench.input = text;
    bench.run();
  };
  const tools = board
    ? html`${button(words.stepOnThis, () => bench.step(text), { primary: true })} ${button(words.runOnThis, useAsInput)}`
    : takeAwayButton(words.takeInput, {
        name: `${exercise.problem}-${task.level}.txt`,
        type: "text/plain",
        text: () => text,
      });
  return html`<div class="verdict bad">
      <strong>${words.failedAt(task.level)}${isShrunk ? "" : `: ${exercise.taskKinds[task.kind ?? ""]}`}</strong>
      <p>${line ? `${python.line(line)}: ` : ""}${sentenceTemplate(detail)}</p>
      ${board ? nothing : html`<p>${exercise.levels[task.level - 1]}</p>`}
    </div>
    <div class=${verdict ? "pair" : "stack"}>
      ${board ? html`<div><span class="name">${words.failingInput}</span>${outputTemplate(text.trimEnd(), language, words.failingInput)}</div>` : nothing}
      ${printed?.trim() ? html`<div><span class="name">${printedName}</span>${outputTemplate(printed.trimEnd(), language, printedName)}</div>` : nothing}
    </div>
    <div class="row actions">${tools}</div>`;
}

function contentOf(finding: Finding, bench: Workbench, setting: Setting): TemplateResult {
  const { exercise, words } = setting;
  if (finding.type === "note") return html`<p class="verdict">${sentenceTemplate(finding.text)}</p>`;
  if (finding.type === "report") {
    if (finding.failure?.cause === NOT_COMPILED) return syntaxErrorTemplate(finding.failure, setting);
    if (finding.failure) return failureTemplate(finding.failure, finding.board, bench, setting);
    return html`<p class="verdict good">${bench.levels.length === LEVELS.length ? words.allPassed : words.levelPassed}</p>`;
  }
  const { result, verdict, isNoTask } = finding;
  const isRight = verdict && isAccepted(verdict);
  return html`${resultTemplate(result, exercise.language)}
    ${verdict ? html`<p class="verdict ${isRight ? "good" : "bad"}">${verdict.detail} ${isRight ? words.nowJudge : ""}</p>` : nothing}
    ${isNoTask ? html`<p class="aside">${words.notChecked}</p>` : nothing}`;
}

export function findingTemplate(bench: Workbench, setting: Setting): TemplateResult {
  const { finding, isStale, stepper } = bench;
  const { words } = setting;
  const isOld = finding && isStale && finding.type !== "note";
  const board = finding?.type === "report" && finding.board?.element;
  return html`<div class="finding stack ${isOld ? "stale" : ""}" role="status">
      ${isOld ? html`<p class="aside">${words.stale}</p>` : nothing} ${finding && contentOf(finding, bench, setting)}
    </div>
    ${stepper.hasChildNodes() ? html`<div class="stack">${stepper}<div class="row">${button(words.closeStepper, () => bench.closeStepper())}</div></div>` : nothing}
    ${board || nothing}`;
}
