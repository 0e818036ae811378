import type { GcdMessages } from "./messages.ts";

export const en: GcdMessages = {
  title: "Greatest common divisor",
  summary: "Three short programs give one answer. One takes centuries, another a blink.",
  limits: { numbers: "the number of integers", tracedDigits: "the digits of a number in a trace" },
  format: {
    task: "One line holds two integers, separated by a space. From level 2 they may be negative or zero.",
    answer: "Write their greatest common divisor, which is never negative.",
  },
  levels: [
    "Small numbers: cut the squares by hand.",
    "13 digits, too many for the countdown. Zeros and negative numbers too.",
    "One huge quotient, on which subtraction stalls.",
    "40 digits, more than floating point holds. Zero, equal and negative numbers.",
    "1,200 digits and thousands of divisions, too deep for recursion.",
  ],
  taskKinds: {
    "common-divisor": "A common divisor",
    coprime: "Coprime numbers",
    multiple: "One divides the other",
    negative: "Negative numbers",
    "zero-first": "The first number is zero",
    "zero-second": "The second number is zero",
    equal: "Equal numbers",
  },
  errors: {
    "two-positive-only": () =>
      "The teaching methods take exactly two positive numbers. The solver takes any integers, and more than two.",
  },
  notes: {},
  faults: {
    negative: () => "The greatest common divisor is never negative.",
    "not-a-divisor": ({ divisor, number }) => `${divisor} doesn't divide ${number}.`,
    "not-greatest": ({ divisor }) => `${divisor} divides all the numbers, but it isn't their greatest common divisor.`,
  },
};
