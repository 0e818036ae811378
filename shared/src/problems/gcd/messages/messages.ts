import type { ProblemMessages, Sentences, StepSentences } from "../../../kit/sentences.ts";
import type { GcdStep } from "../methods/steps.ts";
import type { Runner } from "../race.ts";
import type { GcdErrors, GcdFaults } from "../types.ts";

export interface GcdMessages extends ProblemMessages {
  limits: Record<"numbers" | "tracedDigits", string>;
  methods: Record<Runner, string>;
  errors: Sentences<GcdErrors>;
  faults: Sentences<GcdFaults>;
  steps: StepSentences<GcdStep>;
  presets: Record<"classic" | "fibonacci" | "sliver" | "large" | "three", string>;
  play: Record<"invitation" | "cutOne" | "cutAll" | "race" | "raceTitle", string> & {
    remaining(long: string, short: string): string;
    nextNumber(divisor: string, number: string): string;
    waiting(numbers: string): string;
    done(gcd: string): string;
    trivial(gcd: string): string;
    /** `division` is written out, as “1071 = 2 · 462 + 147”. */
    hint(division: string): string;
  };
  edit: Record<"help" | "textOnly" | "corner", string>;
}
