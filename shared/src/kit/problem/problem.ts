import type { z } from "zod";
import type { Budget } from "../budget.ts";
import type { AnyNote } from "../coded.ts";
import type { Limits } from "../limits.ts";
import type { Picture } from "../picture/shapes.ts";
import type { LoadTable, TableBuilders } from "../tables.ts";
import type { OptionValue } from "../text/options.ts";
import type { Step, Trace } from "../trace.ts";
import type { Verdict } from "../verdict.ts";
import type { Level, OwnRoute, ProblemFacts } from "./spec.ts";

/** What the host of a solver lends it. */
export interface Host {
  loadTable: LoadTable;
  budget: Budget;
}

export interface Solution {
  json(): object;
  /** In the answer's text form. */
  text(): string;
}

/** One valid input of a problem, and all that can be done with it. */
export interface Instance {
  notes: AnyNote[];
  json(): object;
  text(): string;
  solve(host: Host): Promise<Solution>;
  trace(method: string, host: Host): Promise<Trace<Step, object>>;
  /** `answer` is an object, or a string in the answer's text form. */
  check(answer: unknown, host: Host): Promise<Verdict<Record<string, unknown>>>;
  /** With the solution when given a host to find it. */
  picture(host?: Host): Promise<Picture>;
}

export interface Route extends Pick<OwnRoute<unknown>, "summary" | "parameters" | "resultSchema"> {
  run(parameters: Record<string, OptionValue>, limits: Limits, host: Host): Promise<object>;
}

/** A problem with its own types erased, so that one piece of code can serve them all. */
export interface Problem extends ProblemFacts {
  methods: string[];
  taskVersions: number;
  tableBuilders: TableBuilders;
  routes: Readonly<Record<string, Route>>;
  limitsUnder(limits: Limits): Record<string, number>;
  schemasUnder(limits: Limits): { input: z.ZodType; result: z.ZodType; answer: z.ZodType };
  /** `source` is parsed JSON, or a string of JSON or of the text form. `overrides` win over it. */
  read(source: unknown, limits: Limits, overrides?: Record<string, OptionValue>): Instance;
  task(seed: string, level: Level, version?: number): Instance;
}
