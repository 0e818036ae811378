// The worst inputs within the limits, which each problem's benchmark names as `worstCases`.
import { problemCases } from "./problem-cases.ts";
import { callOf, coldCostOf } from "./workerd.ts";

/** Twice the effort's time guide, or two seconds. */
const allowedMilliseconds = (effort) => (effort === "high" ? 20_000 : 2000);

export default async function* () {
  for await (const { problem, worstCases } of problemCases()) {
    const { id } = problem;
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
