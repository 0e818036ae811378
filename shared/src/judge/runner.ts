/** How a program failed to give an answer. The runner words it, since only it knows its ways to end. */
export interface Mishap {
  /** Such as `timed-out` or `crashed IndexError`. A smaller input must end in the same way. */
  cause: string;
  detail: string;
  /** The program's last words, such as a traceback. */
  printed?: string;
  /** The line of the program, from 1, on which it failed. */
  line?: number;
}

export type Run = { output: string } | { mishap: Mishap };

/** The cause of a run that was stopped at its time limit. */
export const TIMED_OUT = "timed-out";

/** The cause of a run whose program has a syntax error. No input is to blame for that. */
export const NOT_COMPILED = "not-compiled";

/** Runs the judged program on one input. The command starts a process, and a page runs Python. */
export type Runner = (input: string) => Promise<Run>;
