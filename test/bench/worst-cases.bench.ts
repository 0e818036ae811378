// The worst inputs within the limits, which each problem's benchmark names as `worstCases`.
import { existsSync } from "node:fs";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { callOf, coldCostOf } from "./workerd.ts";

/** Twice the effort's time guide, or two seconds. */
const allowedMilliseconds = (effort) => (effort === "high" ? 20_000 : 2000);

export default async function* () {
  for (const { id } of catalogue) {
    if (!existsSync(`${import.meta.dirname}/${id}.bench.ts`) || !id.includes(process.env.PROBLEM ?? "")) continue;
    const { worstCases = [] } = await import(`./${id}.bench.ts`);
    const cases = worstCases.map(({ name, verb, query, body }) => [
      `${verb}, ${name}`,
      callOf(id, verb, body(), query),
      query?.effort,
    ]);
    cases.push(["task, level 5", { path: `/api/v1/${id}/task?seed=1&level=5` }]);
    for (const [name, call, effort] of cases) {
      const { status, milliseconds, megabytes } = await coldCostOf(call);
      yield {
        name: `${id}: ${name} (${status})`,
        value: milliseconds,
        unit: "ms of CPU",
        target: { atMost: allowedMilliseconds(effort) },
      };
      yield { name: `${id}: ${name} (${status})`, value: megabytes, unit: "MB", target: { atMost: 96 } };
    }
  }
}
