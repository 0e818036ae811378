import type { z } from "zod";
import { type CommonLimits, type Limits, NO_LIMITS, unlimited } from "../limits.ts";
import { seededRandom } from "../random.ts";
import { parseWith } from "../schema/issues.ts";
import { loadAll } from "../tables.ts";
import { toWire } from "../wire.ts";
import { createInstance } from "./instance.ts";
import type { Problem, Route } from "./problem.ts";
import { readInput } from "./read-input.ts";
import type { OwnRoute, ProblemSpec } from "./spec.ts";

/** Ties a problem's core to its schema and text forms, and erases its types. */
export function defineProblem<
  Input extends object,
  Result extends object,
  Answer,
  OwnLimits extends Record<string, number>,
>(spec: ProblemSpec<Input, Result, Answer, OwnLimits>): Problem {
  const { id, source, topic, example, exampleAnswer, options, messages } = spec;

  function limitsUnder({ tier, common }: Limits): OwnLimits & CommonLimits {
    return { ...common, ...(tier === "none" ? unlimited(spec.limits.full) : spec.limits[tier]) };
  }

  // Built on first need, to keep a Worker's start short.
  const inputSchemas = new WeakMap<Limits, z.ZodType<Input>>();
  function inputSchemaUnder(limits: Limits): z.ZodType<Input> {
    const schema = inputSchemas.get(limits) ?? spec.schemas.input(limitsUnder(limits));
    inputSchemas.set(limits, schema);
    return schema;
  }

  function hosted(route: OwnRoute<OwnLimits>): Route {
    return {
      ...route,
      async run(parameters, limits, { loadTable, budget }) {
        const tables = await loadAll(route.tablesFor?.(parameters) ?? [], loadTable);
        return toWire(route.run(parameters, { tables, budget, limits: limitsUnder(limits) }));
      },
    };
  }

  return {
    id,
    source,
    topic,
    example,
    exampleAnswer,
    options,
    messages,
    methods: Object.keys(spec.methods),
    taskVersions: spec.tasks.length,
    tableBuilders: spec.tables?.builders ?? {},
    routes: Object.fromEntries(Object.entries(spec.routes ?? {}).map(([name, route]) => [name, hosted(route)])),
    limitsUnder,
    schemasUnder: (limits) => ({ ...spec.schemas, input: inputSchemaUnder(limits) }),
    read(given, limits, overrides = {}) {
      const parse = (value: unknown): Input => {
        const input = parseWith(inputSchemaUnder(limits), value);
        spec.validate?.(input);
        return input;
      };
      const reading = readInput(given, { example, options, text: spec.text, limits: limits.common, parse }, overrides);
      return createInstance(spec, reading, limitsUnder(limits));
    },
    task(seed, level, version = 1) {
      const input = spec.tasks[version - 1](seededRandom(`${id}/${level}/${seed}`), level);
      return createInstance(spec, { input, notes: [] }, limitsUnder(NO_LIMITS));
    },
  };
}
