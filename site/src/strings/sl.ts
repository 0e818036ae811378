import type { Strings } from "./en.ts";

export const sl: Strings = {
  lessons: "Prvi koraki",
  guides: "Kako uporabljati Domeček",
  sources: {
    ksp: {
      name: "Seminar KSP",
      credit:
        "Naloga izvira iz češkega dopisnega seminarja iz programiranja KSP (10. letnik, 3. serija). Na voljo smo imeli le rešitve, zato je naše besedilo naloge rekonstrukcija. Članek, slike in koda so naši.",
    },
    lecture: {
      name: "Predavanje na ČVUT",
      credit:
        "Naloga izvira iz predmeta Základy algoritmizace, ki ga je predaval Jiří Vokřínek (4. predavanje, FEL ČVUT, 2015). Članek, slike in koda so naši.",
    },
    veriga: {
      name: "Uganka s FRI",
      credit:
        "Naloga izvira iz uganke »Veriga v igri 15«, ki so jo leta 2016 dobili študenti ljubljanske FRI. Članek, slike in koda so naši.",
    },
  },
  statements: { theorem: "Izrek", lemma: "Lema", corollary: "Posledica", definition: "Definicija" },
  proof: "Dokaz",
  revision: "Na kratko, za ponovitev",
  exercise: "Vaja",
  hint: "Namig",
  answer: "Rešitev",
  operations: "število operacij (logaritemska lestvica)",
  needsScript: "Z vklopljenim JavaScriptom je ta slika živ prikaz.",
  use: {
    curl: "API odgovori vsakomur, ključ ni potreben:",
    python: "Enako iz Pythona:",
    embed: "In še prikaz na vaši strani:",
  },
  practice: {
    input: "Vhod",
    output: "Izhod",
    sampleInput: "Primer vhoda",
    sampleOutput: "Primer izhoda",
    honesty:
      "To je vaja, ne izpit: vsako od teh nalog zna rešiti javni reševalnik. Vaš napredek se hrani le v tem brskalniku.",
    needsScript: "Preverjanje odgovorov potrebuje JavaScript.",
  },
};
