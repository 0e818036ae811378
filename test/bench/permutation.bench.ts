import { seededRandom } from "@domecek/shared/kit/random.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { rankPermutation, unrankPermutation } from "@domecek/shared/problems/permutation/index.ts";
import { Permutation } from "js-combinatorics";
import { race } from "./measure.ts";

export default function* () {
  // One short call is quicker than the clock, so a hundred are timed together.
  for (const [size, calls, atLeast] of [
    [12, 100, 2],
    [10_000, 1, 10],
  ]) {
    const [items, random] = [range(size), seededRandom("bench")];
    const ranks = range(calls).map(() => rankPermutation(random.shuffled(items)));
    // The peer's set-up is left out of its time, while ours checks the items in every call.
    const peer = new Permutation(items);
    yield race({
      name: `Unranking ${size.toLocaleString("en")} items${calls > 1 ? `, ${calls} times` : ""}`,
      ours: () => ranks.map((rank) => unrankPermutation(items, rank)),
      peers: { "js-combinatorics": () => ranks.map((rank) => peer.at(rank)) },
      atLeast,
    });
  }
}

const labelled = (kinds, length = 1) => range(20_000).map((index) => String(index % kinds).padStart(length, "x"));
const shuffled = (items) => seededRandom("bench").shuffled(items);

export const worstCases = [
  { name: "20,000 items", verb: "solve", body: () => JSON.stringify({ n: 20_000, rank: "7".repeat(77_000) }) },
  {
    name: "20,000 long labels",
    verb: "solve",
    body: () => JSON.stringify({ permutation: shuffled(labelled(20_000, 100)) }),
  },
  {
    name: "20,000 items of 150 kinds",
    verb: "check",
    body: () => JSON.stringify({ input: { items: labelled(150), rank: "7".repeat(43_000) }, answer: "1 2" }),
  },
  {
    name: "enumerating 60 items",
    verb: "trace",
    query: { method: "enumerate" },
    body: () => `n: 60\nrank: ${"7".repeat(80)}`,
  },
  { name: "20,000 items of 150 kinds", verb: "solve", body: () => shuffled(labelled(150)).join(" ") },
  {
    name: "enumerating 20,000 nearly equal items",
    verb: "trace",
    query: { method: "enumerate" },
    body: () => JSON.stringify({ permutation: range(20_000).map((index) => Number(index < 19_990)) }),
  },
  { name: "2,000 items", verb: "picture.svg", body: () => `n: 2000\nrank: ${"7".repeat(5000)}` },
];

export const growth = {
  size: 2000,
  unit: "items",
  power: 1.6,
  input: (size) => ({ n: size, rank: String(seededRandom("growth").digits(2 * size)) }),
};
