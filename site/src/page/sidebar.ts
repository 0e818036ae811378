import type { StarlightUserConfig } from "@astrojs/starlight/types";
import { catalogue } from "../../../shared/src/catalogue.ts";
import { LANGUAGES, type Language } from "../../../shared/src/kit/language.ts";
import { SOURCES } from "../../../shared/src/kit/problem/spec.ts";
import { strings } from "../strings/index.ts";

function labelled(word: (language: Language) => string): { label: string; translations: Record<string, string> } {
  return { label: word("en"), translations: Object.fromEntries(LANGUAGES.map((tag) => [tag, word(tag)])) };
}

const problemGroups = SOURCES.map((source) => ({
  ...labelled((language) => strings[language].sources[source].name),
  items: catalogue
    .filter((problem) => problem.source === source)
    .map(({ id, messages }) => ({ ...labelled((language) => messages[language].title), link: `/problems/${id}/` })),
}));

const folderGroups = (["lessons", "guides"] as const).map((directory) => ({
  ...labelled((language) => strings[language][directory]),
  items: [{ autogenerate: { directory } }],
}));

export const sidebar: StarlightUserConfig["sidebar"] = [...problemGroups, ...folderGroups].filter(
  ({ items }) => items.length > 0,
);
