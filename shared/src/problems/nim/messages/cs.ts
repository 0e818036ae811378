import { heapFaults } from "../../../families/heaps/sentences/cs.ts";
import type { NimMessages } from "./messages.ts";

export const cs: NimMessages = {
  title: "NIM",
  summary: "Odebírejte střídavě kameny a zjistěte, jak dvojková soustava prozradí vítěze.",
  limits: {
    heaps: "počet hromádek",
    heapDigits: "počet číslic velikosti hromádky nebo hodnoty maxTake",
    tracedDigits: "počet číslic krokovaného čísla",
  },
  format: {
    task: "Na prvním řádku je „maxTake: “ a největší počet kamenů, který smí tah odebrat. Na druhém je „misere: true“, pokud poslední kámen prohrává, jinak „misere: false“. Na třetím jsou velikosti hromádek.",
    answer:
      "Vypište vítězný tah jako číslo hromádky (od nuly) a počet odebraných kamenů, třeba „0 1“, nebo LOSE, pokud žádný není.",
  },
  levels: [
    "Jedna nebo dvě hromádky, celkem nejvýše 40 kamenů: zahrajte si ručně.",
    "Tři hromádky do 30 kamenů, všechny varianty pravidel. Stačí tabulka.",
    "Sedm hromádek o milionech kamenů, na tabulku příliš. Poslední kámen vyhrává.",
    "Sto hromádek s omezeným tahem a betlové koncovky.",
    "50 000 hromádek: není čas počítat nim-součet pro každou znovu.",
  ],
  taskKinds: {
    "last-loses": "Poslední kámen prohrává",
    "last-wins": "Poslední kámen vyhrává",
    "no-limit": "Tah bez omezení",
    lost: "Prohraná pozice",
    "misere-ending": "Betlová koncovka",
    "zeros-and-ones": "Jen zbytky 0 a 1",
  },
  errors: {
    "too-many-for-table": ({ most }) => `Tabulka zvládne nejvýše ${most} hromádek. Použijte metodu „formula“.`,
  },
  notes: {},
  faults: {
    ...heapFaults,
    "no-such-heap": ({ last }) =>
      `Taková hromádka není. ${last === 0 ? "Číslujeme od nuly, takže jediná hromádka má číslo 0" : `Hromádky mají čísla od 0 do ${last}`}.`,
    "takes-nothing": () => "Tah musí odebrat aspoň jeden kámen.",
    "over-max-take": ({ take, maxTake }) => `Tah smí odebrat nejvýše ${maxTake}, ne ${take}.`,
    "heap-too-small": ({ size, take }) => `Tah bere ${take} z hromádky, která má velikost jen ${size}.`,
  },
};
