import { seededRandom } from "@domecek/shared/kit/random.ts";
import { solveMatches } from "@domecek/shared/problems/matches/index.ts";
import { medianTime } from "./measure.ts";

const random = seededRandom("bench");
const piles = [random.digits(990), random.digits(1000)];

export default function* () {
  const value = medianTime(() => solveMatches({ piles, rule: "any" }));
  yield { name: "Wythoff's game, piles of 1,000 digits", value, unit: "ms" };
}

const table = { verb: "trace", query: { method: "table" } };
const huge = "9".repeat(100);

export const worstCases = [
  { name: "piles of 1,000 digits", verb: "solve", body: () => `rule: any\n${piles.join(" ")}` },
  { name: "a table of short moves", ...table, body: () => `${huge} ${huge}` },
  { name: "a table of long moves", ...table, body: () => `rule: any\n3000 ${huge}` },
  { name: "piles of 1,000 digits", verb: "picture.svg", body: () => `rule: any\n${piles.join(" ")}` },
];

export const growth = {
  size: 100,
  unit: "digits",
  power: 2,
  input: (size) => ({ piles: ["a", "b"].map((seed) => String(seededRandom(seed).digits(size))), rule: "any" }),
};
