import { type Language, languageOf } from "@domecek/shared/kit/language.ts";

export function readersLanguage(): Language {
  return navigator.languages.map(languageOf).find(Boolean) ?? "en";
}
