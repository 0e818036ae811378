import type { Strings } from "./en.ts";

export const sl: Strings = {
  languageName: "Slovenščina",
  topics: {
    graphs: "Grafi",
    games: "Igre",
    puzzles: "Uganke",
    numbers: "Števila",
    geometry: "Geometrija",
    other: "Drugo",
  },
  home: {
    begin: "Zakaj to deluje",
    all: "Vsi problemi",
    arrange: "Razvrstitev",
    bySource: "Po viru",
    byTopic: "Po temi",
  },
  notFound: {
    title: "Strani ni mogoče najti",
    text: "Do tega naslova ne vodi noben sprehod.",
    home: "Nazaj k problemom",
  },
  reference: {
    service: "Storitev",
    operation: "Operacija",
    parameters: "Parametri",
    body: "Telo zahteve",
    result: "Rezultat",
    send: "Pošlji",
    unreachable: "Strežnik ni dosegljiv.",
  },
  names: {
    options: "Nastavitve",
    format: "Opis zapisa",
    kinds: { boolean: "da ali ne", integer: "celo število", big: "poljubno veliko celo število", label: "oznaka" },
  },
  builder: {
    problem: "Problem",
    language: "Jezik",
    way: "Način vdelave",
    help: "Bralci vidijo",
    theme: "Barve",
    ways: { element: "Skript in element", iframe: "Iframe", picture: "Slika (Markdown)" },
    helps: { all: "Vse", unsolved: "Vse razen rešitve", puzzle: "Samo uganko" },
    themes: { page: "Privzete", light: "Svetle", dark: "Temne", auto: "Sistemske" },
    input: "Vaš vhod, kot besedilo ali JSON",
    copy: "Kopiraj kodo",
    copied: "Kopirano.",
    copyByHand: "Označite zgornjo kodo in jo kopirajte.",
    noPicture: "Slike ni bilo mogoče naložiti. Vhod je morda predolg za naslov.",
  },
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
    other: { name: "Drugi problemi", credit: "Besedilo, slike in koda so naši." },
  },
  statements: { theorem: "Izrek", lemma: "Lema", corollary: "Posledica", definition: "Definicija" },
  proof: "Dokaz",
  revision: "Na kratko, za ponovitev",
  exercise: "Vaja",
  hint: "Namig",
  answer: "Rešitev",
  operations: "število operacij (logaritemska lestvica)",
  needsScript: "Ko vklopite JavaScript, ta slika postane interaktiven prikaz.",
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
