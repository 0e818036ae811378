import type { GcdMessages } from "./messages.ts";

export const cs: GcdMessages = {
  title: "Největší společný dělitel",
  summary: "Tři krátké programy, jedna odpověď. Jednomu trvá staletí, jinému okamžik.",
  limits: { numbers: "počet čísel", tracedDigits: "počet číslic krokovaného čísla" },
  format: {
    task: "Na jediném řádku jsou dvě celá čísla oddělená mezerou. Od úrovně 2 mohou být záporná nebo nulová.",
    answer: "Vypište jejich největšího společného dělitele; ten není nikdy záporný.",
  },
  levels: [
    "Malá čísla: odřezávejte čtverce ručně.",
    "13 číslic, a to je na zkoušení shora moc. Také nuly a záporná čísla.",
    "Jeden obrovský podíl, na kterém odčítání uvázne.",
    "40 číslic, na které plovoucí čárka nestačí. Nuly, záporná čísla a dvojice stejných čísel.",
    "1 200 číslic a tisíce dělení, na která rekurze nestačí.",
  ],
  taskKinds: {
    "common-divisor": "Soudělná čísla",
    coprime: "Nesoudělná čísla",
    multiple: "Jedno číslo dělí druhé",
    negative: "Záporná čísla",
    "zero-first": "První číslo je nula",
    "zero-second": "Druhé číslo je nula",
    equal: "Dvě stejná čísla",
  },
  errors: {
    "two-positive-only": () =>
      "Výukové metody berou právě dvě kladná čísla. Řešič si poradí s libovolnými celými čísly, i s více než dvěma.",
  },
  notes: {},
  faults: {
    negative: () => "Největší společný dělitel není nikdy záporný.",
    "not-a-divisor": ({ divisor, number }) => `Číslo ${divisor} nedělí ${number}.`,
    "not-greatest": ({ divisor }) =>
      `Číslo ${divisor} dělí všechna zadaná čísla, ale jejich největším společným dělitelem není.`,
  },
};
