import { abridge } from "@domecek/shared/kit/big/abridge.ts";
import { grammarOf, type Language } from "@domecek/shared/kit/language.ts";
import type { PermutationMessages } from "@domecek/shared/problems/permutation/messages/messages.ts";
import type { Question } from "@domecek/shared/problems/permutation/question.ts";
import type { PermutationInput } from "@domecek/shared/problems/permutation/types.ts";
import type { Host } from "../frame/widget.ts";

export type DwarfHost = Host<PermutationInput, PermutationMessages>;

export function written(number: bigint, language: Language): string {
  return number < 10n ** 15n ? grammarOf(language).number(number) : abridge(number, 19);
}

/** The rank of a typed day, whose digits may be grouped. If there is no such day, the reader is told. */
export function rankOfTyped(typed: string, { ranking, base }: Question, host: DwarfHost): bigint | undefined {
  const isDay = /^(?:\d+|[1-9]\d{0,2}(?:[\s.,]\d{3})+)$/.test(typed);
  const rank = isDay ? BigInt(typed.replace(/\D/g, "")) - base : -1n;
  if (rank >= 0n && rank < ranking.count) return rank;
  const last = written(ranking.count - 1n + base, host.language);
  host.say({ text: host.messages.play.noSuchDay(String(base), last), tone: "bad" });
  return undefined;
}
