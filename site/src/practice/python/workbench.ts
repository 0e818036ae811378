import { type Marks, marksOf } from "@domecek/shared/judge/marks.ts";
import type { Report, ReportedFailure } from "@domecek/shared/judge/report.ts";
import { NOT_COMPILED, TIMED_OUT } from "@domecek/shared/judge/runner.ts";
import { tasksOf } from "@domecek/shared/judge/tasks-of.ts";
import type { WordedVerdict } from "@domecek/shared/kit/problem/wording.ts";
import type { Level } from "@domecek/shared/kit/tasks/kinds.ts";
import { explain } from "../../python/explain.ts";
import { judgeRunner } from "../../python/judge-runner.ts";
import { errorOf, type Result } from "../../python/run.ts";
import { type Progress as Download, type Python, pythonAt } from "../../python/runner.ts";
import { mountStepper } from "../../python/stepper.ts";
import { judgeInBrowser } from "../../solver/judge-in-browser.ts";
import type { JudgingNews } from "../../solver/judging.ts";
import { askBrowser } from "../../solver/local.ts";
import type { SolverRequest } from "../../solver/request.ts";
import { AnswerBoard, LONGEST_SHOWN } from "../answer-board.ts";
import type { Setting } from "../setting.ts";
import { Program } from "./program.ts";

/** While a wrong answer is shrunk, a cut input that makes the program hang isn't worth the whole time limit. */
const SHRINKING_SHARE_OF_LIMIT = 0.2;

export type Activity = { type: "loading"; download?: Download } | { type: "running" | "judging" | "shrinking" };

/** What the last press led to. */
export type Finding =
  | { type: "run"; result: Result; verdict?: WordedVerdict; isNoTask?: boolean }
  | { type: "report"; failure?: ReportedFailure; board?: AnswerBoard }
  | { type: "note"; text: string };

/** Runs, judges and steps through the reader's program. One press replaces the work of the one before. */
export class Workbench {
  readonly program: Program;
  readonly levels: readonly Level[];
  /** Holds the stepper while one is open. */
  readonly stepper = document.createElement("div");
  activity: Activity | undefined;
  finding: Finding | undefined;
  /** For each level of the last judging, whether each task so far has passed. */
  ticks = new Map<Level, boolean[]>();
  /** The code has changed since the finding. */
  isStale = false;
  readonly #setting: Setting;
  readonly #python: Python;
  #pending = new AbortController();

  constructor(setting: Setting, carried?: string) {
    const onChange = (): void => {
      this.isStale = true;
      setting.redraw();
    };
    this.#setting = setting;
    this.#python = pythonAt(setting.origin);
    this.levels = setting.levels;
    this.program = new Program(setting, { onChange, onRun: () => this.run() }, carried);
  }

  get input(): string {
    const { progress, exercise } = this.#setting;
    return progress.deskOf(exercise.problem).input ?? exercise.sample.input;
  }

  set input(text: string) {
    const { progress, exercise } = this.#setting;
    progress.changeDesk(exercise.problem, { input: text === exercise.sample.input ? undefined : text });
  }

  /** How many tasks the judge deals at a level. */
  countAt(level: Level): number {
    const { exercise, fixed } = this.#setting;
    return tasksOf({ taskKinds: exercise.kindsByLevel }, level, { kind: fixed.kind }).length;
  }

  stop(): void {
    this.#pending.abort();
  }

  closeStepper(): void {
    this.stepper.replaceChildren();
  }

  #show(activity: Activity | undefined): void {
    this.activity = activity;
    this.#setting.redraw();
  }

  /** Loads Python and does some work with it. Rejects if that is stopped or can't be done, having said so. */
  async #withPython<Value>(work: (code: string, signal: AbortSignal) => Promise<Value>): Promise<Value> {
    const { exercise, words } = this.#setting;
    this.stop();
    const pending = new AbortController();
    const { signal } = pending;
    const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const { code } = this.program;
    this.#pending = pending;
    this.closeStepper();
    this.#show({ type: "loading" });
    let trouble = explain({ kind: "unavailable" }, exercise.language);
    try {
      const loading = this.#python.load((download) => signal.aborted || this.#show({ type: "loading", download }));
      await Promise.race([loading.then(() => this.#python.timeLimit()), stopped]);
      trouble = words.noJudge;
      return await Promise.race([work(code, signal), stopped]);
    } catch (error) {
      if (this.#pending === pending)
        this.finding = {
          type: "note",
          text: signal.aborted ? explain({ kind: "stopped" }, exercise.language) : trouble,
        };
      throw error;
    } finally {
      if (this.#pending === pending) {
        this.isStale = code !== this.program.code;
        this.#show(undefined);
      }
    }
  }

  /** A line is marked only in the code that it was found in. */
  #markError(code: string, line: number | undefined): void {
    if (code === this.program.code) this.program.editor.markError(line);
  }

  /** The sample is marked as a task, and the reader's own input is checked if it is an input at all. */
  async #verdictOn(
    input: string,
    answer: string,
    signal: AbortSignal,
  ): Promise<{ verdict?: WordedVerdict; isNoTask?: boolean }> {
    const { exercise, origin, api } = this.#setting;
    const { problem, language, sample } = exercise;
    const request: SolverRequest =
      input === sample.input ? { verb: "grade", task: sample.task, answer } : { verb: "check", input, answer };
    const outcome = await askBrowser({ problem, language, origin, api }, request, signal, () => {}).catch(
      () => undefined,
    );
    // Both verbs reply with a verdict.
    return outcome && "reply" in outcome
      ? { verdict: outcome.reply as WordedVerdict }
      : { isNoTask: outcome !== undefined };
  }

  run(): void {
    const { input } = this;
    this.finding = undefined;
    this.#withPython(async (code, signal) => {
      this.#show({ type: "running" });
      const result = await this.#python.run({ code, input }, signal);
      signal.throwIfAborted();
      this.finding = { type: "run", result };
      this.#markError(code, errorOf(result.ending)?.line);
      this.#setting.redraw();
      if (result.ending.kind !== "finished") return;
      const checked = await this.#verdictOn(input, result.output, signal);
      if (!signal.aborted) this.finding = { type: "run", result, ...checked };
    }).catch(() => {});
  }

  /** Records a run and opens the stepper on it. The finding stays, since it may be what is being stepped through. */
  step(input: string): void {
    const { language } = this.#setting.exercise;
    this.#withPython(async (code, signal) => {
      this.#show({ type: "running" });
      const result = await this.#python.run({ code, input, record: true }, signal);
      signal.throwIfAborted();
      this.#markError(code, errorOf(result.ending)?.line);
      // A program with a syntax error has no steps, only its error.
      if (result.steps.length === 0) this.finding = { type: "run", result };
      else {
        const stepper = mountStepper(this.stepper, { code, result, language });
        requestAnimationFrame(() => stepper.focus());
      }
    }).catch(() => {});
  }

  async #report(code: string, signal: AbortSignal): Promise<Report> {
    const { exercise, origin, fixed, assignment } = this.#setting;
    const { problem, language } = exercise;
    const limit = await this.#python.timeLimit();
    let seconds: number | undefined;
    const tell = (news: JudgingNews): void => {
      if (signal.aborted) return;
      if (news.type === "task") this.ticks.set(news.level, [...(this.ticks.get(news.level) ?? []), news.isPassed]);
      else if (news.cause !== TIMED_OUT) seconds = limit * SHRINKING_SHARE_OF_LIMIT;
      this.#show({ type: news.type === "task" ? "judging" : "shrinking" });
    };
    const salt = assignment?.salt ?? (fixed.seed && `${fixed.seed}-`);
    const request = { language, levels: this.levels, kind: fixed.kind, salt };
    return judgeInBrowser(
      { origin, problem },
      request,
      (input) => judgeRunner(this.#python, code, language, signal, seconds)(input),
      tell,
      signal,
    );
  }

  judge(): Promise<Marks> {
    const { exercise, progress, fixed, announce } = this.#setting;
    this.finding = undefined;
    this.ticks = new Map();
    return this.#withPython(async (code, signal) => {
      this.#show({ type: "judging" });
      const { levels, failure } = await this.#report(code, signal);
      signal.throwIfAborted();
      // One kind is only a part of its level.
      for (const { level, passed, of } of fixed.kind ? [] : levels)
        if (passed === of) progress.recordSolved(exercise.problem, level);
      const isShown = failure && failure.cause !== NOT_COMPILED && failure.text.length <= LONGEST_SHOWN;
      const board = isShown ? new AnswerBoard(this.#setting, failure.text) : undefined;
      if (failure?.verdict) board?.review(failure.printed ?? "", failure.verdict);
      this.finding = { type: "report", failure, board };
      this.#markError(code, failure?.line);
      const marks = marksOf({ levels, failure });
      announce(marks);
      return marks;
    });
  }
}
