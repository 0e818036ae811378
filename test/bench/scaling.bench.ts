// How a request's time and memory grow when its input is ten times larger.
import { seededRandom } from "@domecek/shared/kit/random.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { callOf, coldCostOf } from "./workerd.ts";

const random = seededRandom("scaling");
const digits = (count) => String(random.digits(count));
const onCircle = (count) =>
  range(count).map((step) => [Math.cos, Math.sin].map((wave) => Math.round(1e6 * wave((2 * Math.PI * step) / count))));

/** `power` is the exponent of the algorithm's time. Memory is linear for all of them. */
const GROWTHS = [
  {
    id: "euler-trail",
    size: 20_000,
    unit: "edges",
    power: 1,
    input: (size) => ({ edges: range(size).map((step) => [step, step + 1]) }),
  },
  {
    id: "nim",
    size: 10_000,
    unit: "heaps",
    power: 1,
    input: (size) => ({ heaps: range(size).map(() => random.below(1e9)) }),
  },
  {
    id: "matches",
    size: 100,
    unit: "digits",
    power: 2,
    input: (size) => ({ piles: [digits(size), digits(size)], rule: "any" }),
  },
  { id: "gcd", size: 5000, unit: "digits", power: 2, input: (size) => ({ numbers: [digits(size), digits(size)] }) },
  { id: "permutation", size: 2000, unit: "items", power: 1.6, input: (size) => ({ n: size, rank: digits(2 * size) }) },
  {
    id: "point-in-polygon",
    size: 10_000,
    unit: "vertices and points",
    power: 1.1,
    input: (size) => ({
      polygon: onCircle(size),
      points: range(size).map(() => [random.between(-1e6, 1e6), random.between(-1e6, 1e6)]),
    }),
  },
];

/** Caches and the collector move a ratio this much either way. */
const SLACK = 1.5;

export default async function* () {
  for (const { id, size, unit, power, input } of GROWTHS) {
    const costs = [];
    for (const each of [size, 10 * size])
      costs.push(await coldCostOf(callOf(id, "solve", JSON.stringify(input(each)))));
    const [small, large] = costs;
    if (small.status !== 200 || large.status !== 200)
      throw new Error(`${id} answered ${small.status} and ${large.status}`);
    for (const [measure, exponent] of [
      ["milliseconds", power],
      ["megabytes", 1],
    ]) {
      const detail = `${small[measure].toFixed(0)} → ${large[measure].toFixed(0)} ${measure}`;
      const target = { atMost: Math.round(SLACK * 10 ** exponent) };
      yield {
        name: `${id}, from ${size} ${unit} to ten times that`,
        value: large[measure] / small[measure],
        unit: `× the ${measure}`,
        target,
        detail,
      };
    }
  }
}
