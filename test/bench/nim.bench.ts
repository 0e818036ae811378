import { seededRandom } from "@domecek/shared/kit/random.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { solveNim } from "@domecek/shared/problems/nim/index.ts";
import { medianTime } from "./measure.ts";

function heapsOf(count, digits) {
  const random = seededRandom("bench");
  return range(count).map(() => random.digits(digits));
}

export default function* () {
  const heaps = heapsOf(100_000, 18);
  yield { name: "NIM, 100,000 heaps", value: medianTime(() => solveNim({ heaps, misere: true })), unit: "ms" };
}

const textOf = (count, digits) => () => `maxTake: ${"7".repeat(digits / 2)}\n${heapsOf(count, digits).join(" ")}`;
const table = { verb: "trace", query: { method: "table" } };

export const worstCases = [
  { name: "100,000 heaps", verb: "solve", body: textOf(100_000, 40) },
  { name: "4,000 heaps of 1,000 digits", verb: "solve", body: textOf(4000, 1000) },
  {
    name: "100,000 bare integers",
    verb: "check",
    body: () => `{"input": {"heaps": [${heapsOf(100_000, 40)}]}, "answer": "0 1"}`,
  },
  { name: "100,000 heaps", verb: "trace", body: textOf(100_000, 40) },
  { name: "a table of 30 heaps", ...table, body: () => "1 ".repeat(30) },
  { name: "a table of long moves", ...table, body: () => "3000 3000 3000" },
  { name: "100 heaps of 18", verb: "picture.svg", body: () => "18 ".repeat(100) },
];

export const growth = {
  size: 10_000,
  unit: "heaps",
  power: 1,
  input(size) {
    const random = seededRandom("growth");
    return { heaps: range(size).map(() => random.below(1e9)) };
  },
};
