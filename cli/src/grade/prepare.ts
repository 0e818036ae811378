// Gets a program ready to run, in a copy of its student's files.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { codeOf, Failure } from "../failure.ts";
import { runProgram } from "../judge/run-program.ts";
import type { CommandMessages } from "../messages/en.ts";
import { type Command, commandLine } from "./commands.ts";
import type { HandedFile } from "./handed-files.ts";
import { extensionOf, hasMain, nameOf } from "./programs.ts";

const COMPILING_SECONDS = 60;

/** A command and the folder to run it in, or why the program gets no points. */
export type Prepared = { command: string[]; folder: string } | { detail: string; isLate?: boolean };

/** Where a student's files are copied to. */
export function copyFolderIn(scratch: string): string {
  return join(scratch, "files");
}

/** Returns the trouble, if a file can't be copied. */
function copyFiles(
  files: HandedFile[],
  folder: string,
  program: HandedFile,
  words: CommandMessages,
): string | undefined {
  for (const file of files) {
    const copy = join(folder, ...file.path);
    try {
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, file.read(), { mode: 0o700 });
    } catch (error) {
      // The program may well do without another file.
      if (file === program) return words.unreadableSubmission(nameOf(file), codeOf(error));
    }
  }
  return undefined;
}

/** The files beside a program that hold functions of it. */
function partsOf(program: HandedFile, files: HandedFile[]): HandedFile[] {
  const source = Buffer.from(program.read()).toString();
  return files.filter(
    (file) =>
      file !== program &&
      extensionOf(file) === extensionOf(program) &&
      dirname(nameOf(file)) === dirname(nameOf(program)) &&
      !hasMain(file) &&
      !source.includes(`${file.path.at(-1)}"`),
  );
}

async function compile(
  compiler: string[],
  sources: string[],
  folder: string,
  binary: string,
  words: CommandMessages,
): Promise<Prepared> {
  // With `./` before it, no file's name is taken for an option.
  const command = [...compiler, "-o", binary, ...sources.map((source) => `./${relative(folder, source)}`), "-lm"];
  const run = await runProgram(command, "", COMPILING_SECONDS, folder).catch((error: unknown) => {
    throw new Failure("environment", words.cannotRun(compiler[0], codeOf(error)));
  });
  if (run.ending === "finished") return { command: [binary], folder };
  if (run.ending !== "crashed") return { detail: words.notCompiled(words.compilerStopped), isLate: true };
  const lines = run.firstErrors.trim().split("\n");
  return { detail: words.notCompiled(lines.find((line) => /error|undefined/.test(line)) ?? lines[0]) };
}

/** `scratch` is an empty folder, so nothing that the program or the compiler writes lands among the submissions. */
export async function prepare(
  program: HandedFile,
  files: HandedFile[],
  command: Command,
  scratch: string,
  words: CommandMessages,
): Promise<Prepared> {
  const copy = copyFolderIn(scratch);
  const trouble = copyFiles(files, copy, program, words);
  if (trouble) return { detail: trouble };
  const file = join(copy, ...program.path);
  if ("run" in command) return { command: commandLine(command.run, file), folder: dirname(file) };
  const sources = [program, ...partsOf(program, files)].map(({ path }) => join(copy, ...path));
  return compile(command.compile, sources, dirname(file), join(scratch, "program.exe"), words);
}
