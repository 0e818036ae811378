import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { Examination } from "@domecek/shared/judge/judge.ts";
import type { LevelMark } from "@domecek/shared/judge/marks.ts";
import { reportOn } from "@domecek/shared/judge/report.ts";
import { TIMED_OUT } from "@domecek/shared/judge/runner.ts";
import type { TaskAddress } from "@domecek/shared/kit/tasks/kinds.ts";
import type { Grader } from "@domecek/shared/questions/grade.ts";
import { Failure } from "../failure.ts";
import { demoLink, type JudgeOptions } from "../judge/options.ts";
import { processRunner } from "../judge/process-runner.ts";
import { removeFolder } from "../judge/run-program.ts";
import { messages } from "../messages/index.ts";
import type { Command } from "./commands.ts";
import type { HandedFile } from "./handed-files.ts";
import { copyFolderIn, prepare } from "./prepare.ts";

/** Excel follows no link of more than some 2,000 characters. */
const LONGEST_LINKED_INPUT = 500;

/** How one program did. */
export interface Result {
  /** The levels that were judged. Without them there is no mark, through no fault of the student's. */
  levels?: LevelMark[];
  /** The first task that failed. */
  task?: TaskAddress;
  detail?: string;
  link?: string;
  /** It ran out of time or memory, which other programs may have taken from it. */
  isStarved?: boolean;
}

export interface Entry {
  program: HandedFile;
  /** All of its student's. */
  files: HandedFile[];
  command: Command;
}

async function markIn(
  scratch: string,
  entry: Entry,
  grader: Grader,
  examination: Examination,
  options: JudgeOptions,
): Promise<Result> {
  const words = messages[grader.language];
  const prepared = await prepare(entry.program, entry.files, entry.command, scratch, words);
  if ("detail" in prepared) return { levels: [], detail: prepared.detail, isStarved: prepared.isLate };
  const run = processRunner(
    prepared.command,
    options.timeLimit,
    { ...words, cannotStart: words.cannotRun },
    prepared.folder,
  );
  let isStarved = false;
  const { levels, failure } = await reportOn({ ...grader, run }, examination, {
    onRecord({ failure: { cause = "" } = {} }) {
      isStarved ||= cause === TIMED_OUT || /SIGKILL|MemoryError/.test(cause);
    },
  });
  if (!failure) return { levels };
  // The last line of a traceback names the error.
  const lastWords = failure.verdict ? "" : (failure.printed?.trim().split("\n").at(-1) ?? "");
  // The copy is gone by the time anyone reads the sheet.
  const detail = `${failure.detail} ${lastWords.replaceAll(copyFolderIn(scratch) + sep, "")}`.trim();
  const link = failure.text.length <= LONGEST_LINKED_INPUT ? demoLink(grader, failure.text, options.site) : undefined;
  return { levels, task: failure.task, detail, link, isStarved };
}

/** Judges one program in a scratch folder of its own. */
export async function markProgram(
  entry: Entry,
  grader: Grader,
  examination: Examination,
  options: JudgeOptions,
): Promise<Result> {
  // Programs report their files by the real path.
  const scratch = mkdtempSync(join(realpathSync(tmpdir()), "domecek-grade-"));
  const cleanUp = (): void => removeFolder(scratch);
  process.on("exit", cleanUp);
  try {
    return await markIn(scratch, entry, grader, examination, options);
  } catch (error) {
    // A compiler is missing, say. The other programs can still be marked.
    if (error instanceof Failure) return { detail: error.message };
    throw error;
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}
