#!/usr/bin/env node
import { constants } from "node:os";
import { TableUnavailable } from "@domecek/shared/kit/tables.ts";
import { CommanderError } from "commander";
import { languageIn } from "./arguments.ts";
import { codeOf, EXIT, Failure } from "./failure.ts";
import { messages } from "./messages/index.ts";
import { printable } from "./printable.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? EXIT.success : EXIT.environment));

const language = languageIn(process.argv, process.env);
const program = createProgram(language).hook("preAction", (_, command) => {
  if (command.name() !== "judge") return;
  // Leaving through `exit` ends the judged program too. Elsewhere a handler would only delay Ctrl+C.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = thrown instanceof TableUnavailable ? new Failure("environment", messages[language].notBuilt) : thrown;
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
  else if (error instanceof Failure) {
    console.error(printable(error.message));
    process.exitCode = error.exitCode;
  } else throw error;
}
