import type { Coded, NoParams } from "./coded.ts";

/** The first thing wrong with an answer; `at` is its index in the answer, where it has one. */
export type Fault<Vocabulary> = Coded<Vocabulary> & { at?: number };

export type Verdict<Vocabulary> =
  | { verdict: "correct" | "unproven" }
  | { verdict: "not-optimal"; length: number; shorter: number }
  | { verdict: "wrong"; fault: Fault<Vocabulary> };

export interface KitFaults {
  "unreadable-answer": NoParams;
}

export const CORRECT = { verdict: "correct" } as const;

export function wrong<Vocabulary>(fault: NoInfer<Fault<Vocabulary>>): Verdict<Vocabulary> {
  return { verdict: "wrong", fault };
}

/** An answer that the checker couldn't fault within its effort is accepted too. */
export function isAccepted({ verdict }: Pick<Verdict<unknown>, "verdict">): boolean {
  return verdict === "correct" || verdict === "unproven";
}
