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
  /** Days come already written out. */
  play: Record<"day" | "previousDay" | "nextDay", string> & {
    heading(day: string): string;
    outOf(count: string): string;
    invitation(goal: string): string;
    progress(day: string, goal: string, isEarly: boolean): string;
    reached(day: string): string;
    free(day: string): string;
    noSuchDay(first: string, last: string): string;
    hint(name: string, place: number): string;
    dwarf(name: string, place: number): string;
    chosen(name: string): string;
  };
  edit: Record<"help" | "add" | "remove" | "fromOne", string>;
}
