import { type Language, languageOf } from "@domecek/shared/kit/language.ts";

/** Endings of nouns and adjectives, without diacritics. The longest that fits comes off. */
const ENDINGS: Partial<Record<Language, RegExp>> = {
  cs: /(?:ovi|ove|ami|emi|ymi|imi|eho|emu|iho|imu|ach|ech|ich|ych|am|em|im|ym|um|ou|mi|[aeiouy])$/,
  sl: /(?:ega|emu|ima|imi|ama|ami|oma|ema|ih|im|em|om|ov|ev|ah|am|[aeiou])$/,
};

const SHORTEST_STEM = 3;

/**
 * Pagefind stems neither Czech nor Slovenian, but it matches the beginnings of words. So a word
 * cut back to its stem finds all its forms.
 */
export function stemmed(query: string, language: Language | undefined): string {
  const ending = language && ENDINGS[language];
  if (!ending || query.startsWith('"')) return query;
  return query.normalize("NFC").replace(/\p{L}+/gu, (word) => {
    const plain = word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
    return plain.slice(0, SHORTEST_STEM) + plain.slice(SHORTEST_STEM).replace(ending, "");
  });
}

export function processTerm(query: string): string {
  return stemmed(query, languageOf(document.documentElement.lang));
}
