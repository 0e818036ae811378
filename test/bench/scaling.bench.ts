// How a request's time and memory grow when its input is ten times larger. Memory should be linear.
import { problemCases } from "./problem-cases.ts";
import { callOf, coldCostOf } from "./workerd.ts";

/** Caches and the collector move a ratio this much either way. */
const SLACK = 1.5;

export default async function* () {
  for await (const { problem, growth } of problemCases()) {
    if (!growth) continue;
    const [{ id }, { size, unit, power, input }] = [problem, growth];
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
