import { heapFaults } from "../../../families/heaps/sentences/sl.ts";
import type { NimMessages } from "./messages.ts";

export const sl: NimMessages = {
  title: "NIM",
  summary: "Izmenično jemljite kamne in odkrijte, kako dvojiški zapis izda zmagovalca.",
  limits: {
    heaps: "število kupov",
    heapDigits: "število števk velikosti kupa ali vrednosti maxTake",
    tracedDigits: "število števk pri izvajanju po korakih",
  },
  format: {
    task: "V prvi vrstici sta »maxTake: « in največje število kamnov, ki jih sme vzeti poteza. V drugi piše »misere: true«, če zadnji kamen prinese poraz, sicer »misere: false«. V tretji so velikosti kupov.",
    answer:
      "Izpišite zmagovalno potezo kot številko kupa (štejemo od 0) in število vzetih kamnov, na primer »0 1«, ali LOSE, če je ni.",
  },
  levels: [
    "En ali dva kupa, skupaj največ 40 kamnov: odigrajte ročno.",
    "Trije kupi z manj kot 30 kamni, vse različice pravil. Zadošča tabela.",
    "Sedem kupov z milijoni kamnov, preveč za tabelo. Zadnji kamen prinese zmago.",
    "Sto kupov z omejeno potezo in končnice igre misère.",
    "50.000 kupov: ni časa, da bi nim-vsoto za vsakega računali znova.",
  ],
  taskKinds: {
    "last-loses": "Zadnji kamen prinese poraz",
    "last-wins": "Zadnji kamen prinese zmago",
    "no-limit": "Poteza brez omejitve",
    lost: "Izgubljen položaj",
    "misere-ending": "Končnica igre misère",
    "zeros-and-ones": "Samo ostanka 0 in 1",
  },
  errors: { "too-many-for-table": ({ most }) => `Tabela zmore največ ${most} kupov. Uporabite metodo »formula«.` },
  notes: {},
  faults: {
    ...heapFaults,
    "no-such-heap": ({ last }) =>
      `Takega kupa ni. ${last === 0 ? "Štejemo od nič, zato ima edini kup številko 0" : `Kupi so oštevilčeni od 0 do ${last}`}.`,
    "takes-nothing": () => "Poteza mora vzeti vsaj en kamen.",
    "over-max-take": ({ take, maxTake }) => `Poteza sme vzeti največ ${maxTake}, ne ${take}.`,
    "heap-too-small": ({ size, take }) => `Poteza vzame ${take} s kupa, katerega velikost je le ${size}.`,
  },
};
