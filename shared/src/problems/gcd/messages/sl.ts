import type { GcdMessages } from "./messages.ts";

export const sl: GcdMessages = {
  title: "Največji skupni delitelj",
  summary: "Trije kratki programi, en odgovor. Eden računa stoletja, drugi le hip.",
  limits: { numbers: "število podanih števil", tracedDigits: "število števk pri izvajanju po korakih" },
  format: {
    task: "V edini vrstici sta celi števili, ločeni s presledkom. Od 2. stopnje naprej sta lahko negativni ali enaki nič.",
    answer: "Izpišite njun največji skupni delitelj; ta ni nikoli negativen.",
  },
  levels: [
    "Majhni števili: kvadrate odrežite ročno.",
    "13 števk, preveč za štetje navzdol. Tudi ničla in negativna števila.",
    "En ogromen količnik, pri katerem odštevanje obtiči.",
    "40 števk, preveč za plavajočo vejico. Ničla, enaka in negativna števila.",
    "1200 števk in na tisoče deljenj, kar je za rekurzijo preveč.",
  ],
  taskKinds: {
    "common-divisor": "Števili s skupnim deliteljem",
    coprime: "Tuji si števili",
    multiple: "Eno število deli drugo",
    negative: "Negativna števila",
    "zero-first": "Prvo število je nič",
    "zero-second": "Drugo število je nič",
    equal: "Enaki števili",
  },
  errors: {
    "two-positive-only": () =>
      "Učne metode sprejmejo natanko dve pozitivni števili. Reševalnik sprejme poljubna cela števila, tudi več kot dve.",
  },
  notes: {},
  faults: {
    negative: () => "Največji skupni delitelj ni nikoli negativen.",
    "not-a-divisor": ({ divisor, number }) => `Število ${divisor} ne deli števila ${number}.`,
    "not-greatest": ({ divisor }) =>
      `Število ${divisor} deli vsa podana števila, vendar ni njihov največji skupni delitelj.`,
  },
};
