import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { demoUrl } from "@domecek/shared/kit/embedding.ts";
import type { Level } from "@domecek/shared/kit/problem/spec.ts";
import { messages } from "../messages/index.ts";
import { printable } from "../printable.ts";
import { shrink } from "./shrink.ts";
import { type Defeat, type Entry, tryOn } from "./trial.ts";

export interface JudgeOptions {
  levels: Level[];
  /** How many tasks a level. */
  seeds: number;
  /** Where the link to the demo leads. */
  site: string;
}

const LONGEST_PRINTED = 1500;

function indented(text: string): string {
  const shown = text.length > LONGEST_PRINTED ? `${text.slice(0, LONGEST_PRINTED)}…` : text;
  return printable(shown).trimEnd().replace(/^/gm, "    ");
}

function progressBar(name: string, done: number, all: number): string {
  const filled = Math.round((20 * done) / all);
  return `${name} ${"█".repeat(filled)}${"░".repeat(20 - filled)} ${done}/${all}`;
}

/** Redraws the line on a terminal. A log gets only the last state of each line. */
function showProgress(line: string, isLast: boolean): void {
  if (process.stdout.isTTY) process.stdout.write(`\r${line}${isLast ? "\n" : ""}`);
  else if (isLast) console.log(line);
}

function report({ problem, language }: Entry, { instance, sentence, printed }: Defeat, site: string): void {
  const [words, input] = [messages[language], instance.text()];
  if (input.length > LONGEST_PRINTED) {
    const file = join(mkdtempSync(join(tmpdir(), "domecek-")), `${problem.id}.txt`);
    writeFileSync(file, input);
    console.log(`\n${words.inputSaved(file)}`);
  } else console.log(`\n${words.input}\n${indented(input)}`);
  if (printed?.trim()) console.log(`${words.printed}\n${indented(printed)}`);
  console.log(`\n${printable(sentence)}`);
  if (input.length > 10 * LONGEST_PRINTED) return;
  const address = { origin: site.replace(/\/$/, ""), language, problem: problem.id, settings: { input } };
  console.log(`\n${words.openInDemo}\n    ${demoUrl(address, "problems")}`);
}

/** Runs a program on tasks of rising level, and tells whether it passed them all. */
export async function judge(entry: Entry, { levels, seeds, site }: JudgeOptions): Promise<boolean> {
  const words = messages[entry.language];
  for (const level of levels) {
    for (let done = 0; done < seeds; done++) {
      const bar = progressBar(words.level(level), done, seeds);
      showProgress(bar, false);
      const defeat = await tryOn(entry, entry.problem.task(String(done + 1), level));
      if (!defeat) continue;
      showProgress(`${bar} ✗`, true);
      console.log(words.shrinking(done + 1));
      report(entry, await shrink(entry, defeat, level), site);
      return false;
    }
    showProgress(`${progressBar(words.level(level), seeds, seeds)} ✓`, true);
  }
  console.log(words.passed);
  return true;
}
