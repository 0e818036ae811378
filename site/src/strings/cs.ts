import type { Strings } from "./en.ts";

export const cs: Strings = {
  lessons: "První kroky",
  guides: "Jak Domeček používat",
  sources: {
    ksp: {
      name: "Seminář KSP",
      credit:
        "Úloha pochází z Korespondenčního semináře z programování (10. ročník, 3. série). Měli jsme k dispozici jen vzorová řešení, takže naše zadání je rekonstrukce. Text, obrázky i kód jsou naše vlastní.",
    },
    lecture: {
      name: "Přednáška na ČVUT",
      credit:
        "Úloha pochází z kurzu Jiřího Vokřínka Základy algoritmizace (4. přednáška, FEL ČVUT, 2015). Text, obrázky i kód jsou naše vlastní.",
    },
    veriga: {
      name: "Hlavolam z FRI",
      credit:
        "Úloha pochází z hádanky „Veriga v igri 15“, kterou v roce 2016 dostali studenti lublaňské fakulty FRI. Text, obrázky i kód jsou naše vlastní.",
    },
  },
  statements: { theorem: "Věta", lemma: "Lemma", corollary: "Důsledek", definition: "Definice" },
  proof: "Důkaz",
  revision: "Ve zkratce, k opakování",
  exercise: "Cvičení",
  hint: "Nápověda",
  answer: "Řešení",
  operations: "počet operací (logaritmická stupnice)",
  needsScript: "Se zapnutým JavaScriptem je tento obrázek živou ukázkou.",
  use: {
    curl: "API odpoví komukoli, klíč není potřeba:",
    python: "Totéž z Pythonu:",
    embed: "A ukázka na vaší vlastní stránce:",
  },
  practice: {
    input: "Vstup",
    output: "Výstup",
    sampleInput: "Ukázkový vstup",
    sampleOutput: "Ukázkový výstup",
    honesty:
      "Tohle je trénink, ne zkouška: každé z těchto zadání umí vyřešit veřejný řešič. Váš postup se ukládá jen v tomto prohlížeči.",
    needsScript: "Kontrola odpovědí potřebuje JavaScript.",
  },
};
