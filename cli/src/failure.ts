export const EXIT = { success: 0, programFailed: 1, usage: 2, badInput: 3, environment: 4 } as const;

/** Ends the command with a sentence and an exit code, and no stack trace. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(kind: keyof typeof EXIT, message: string) {
    super(message);
    this.exitCode = EXIT[kind];
  }
}

/** The system's name for an error, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : String(error);
}
