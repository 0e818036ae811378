import { abridge } from "../../../kit/big/abridge.ts";
import type { Countable } from "../../../kit/language.ts";
import type { ProblemMessages, Sentences, StepSentences } from "../../../kit/sentences.ts";
import type { methods } from "../methods/index.ts";
import type { PermutationStep } from "../methods/steps.ts";
import type { PermutationErrors, PermutationFaults, PermutationNotes } from "../types.ts";

export interface PermutationMessages extends ProblemMessages {
  limits: Record<"items" | "tracedDigits", string>;
  methods: Record<keyof typeof methods, string>;
  errors: Sentences<PermutationErrors>;
  notes: Sentences<PermutationNotes>;
  faults: Sentences<PermutationFaults>;
  steps: StepSentences<PermutationStep>;
  presets: Record<"dwarfs" | "four" | "which-day" | "banana", string>;
  number(value: Countable): string;
  /** Days come already written out. */
  play: Record<"day" | "previousDay" | "nextDay" | "whichDay", string> & {
    heading(day: string): string;
    outOf(count: string): string;
    invitation(goal: string): string;
    progress(day: string, goal: string, isEarly: boolean): string;
    reached(day: string): string;
    guessed(day: string, isEarly: boolean): string;
    noSuchDay(first: string, last: string): string;
    hint(name: string, place: number): string;
    hintSkipped(name: string, place: number, skipped: string): string;
    dwarf(name: string, place: number): string;
    chosen(name: string): string;
  };
  watch: Record<"wanted" | "toSkip" | "rankSoFar", string>;
  edit: Record<"help" | "add" | "remove" | "fromOne", string>;
}

/** Writes a number with its digits grouped, or abridged where it would not fit on a phone. */
export function fittingNumber(grouped: (value: Countable) => string): (value: Countable) => string {
  return (value) => (String(value).length <= 15 ? grouped(value) : abridge(value, 19));
}
