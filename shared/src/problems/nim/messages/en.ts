import { heapFaults } from "../../../families/heaps/sentences/en.ts";
import type { NimMessages } from "./messages.ts";

export const en: NimMessages = {
  title: "NIM",
  summary: "Take turns removing stones, and learn how binary digits tell who will win.",
  limits: {
    heaps: "the number of heaps",
    heapDigits: "the digits of a heap or of maxTake",
    tracedDigits: "the digits of a number in a trace",
  },
  format: {
    task: "The first line is “maxTake: ” and the most stones that a move may take. The second is “misere: true” if the last stone loses, or “misere: false” if it wins. The third holds the sizes of the heaps.",
    answer:
      "Write a winning move as the heap, counted from 0, and the number of stones taken, such as “0 1”, or LOSE if there is none.",
  },
  levels: [
    "One or two heaps, with at most 40 stones in all: play it by hand.",
    "Three heaps of under 30 stones, under all the rules. A table will do.",
    "Seven heaps of millions of stones, too many for a table. The last stone wins.",
    "A hundred heaps with a limit on the move, and misère endings.",
    "50,000 heaps: there is no time to work out the nim-sum anew for each.",
  ],
  taskKinds: {
    "last-loses": "The last stone loses",
    "last-wins": "The last stone wins",
    "no-limit": "No limit on the move",
    lost: "A lost position",
    "misere-ending": "A misère ending",
    "zeros-and-ones": "Remainders of only 0 and 1",
  },
  errors: { "too-many-for-table": ({ most }) => `The table takes at most ${most} heaps. Use the method “formula”.` },
  notes: {},
  faults: {
    ...heapFaults,
    "no-such-heap": ({ last }) =>
      `There is no such heap. ${last === 0 ? "Heaps are numbered from 0, so a lone heap is heap 0" : `Heaps are numbered from 0 to ${last}`}.`,
    "takes-nothing": () => "A move must take at least one stone.",
    "over-max-take": ({ take, maxTake }) => `A move may take at most ${maxTake}, not ${take}.`,
    "heap-too-small": ({ size, take }) => `The move takes ${take} from a heap that holds only ${size}.`,
  },
};
