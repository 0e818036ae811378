import type { z } from "zod";
import { type Coded, excerpt } from "../coded.ts";
import { errorOfFaults, type InputFault, type KitErrors, MAX_FAULTS, pointerTo, type ValueKind } from "../errors.ts";
import { isRecord } from "../wire.ts";

type Issue = z.core.$ZodIssue;

const EXPECTED: Partial<Record<string, ValueKind>> = {
  array: "array",
  tuple: "array",
  object: "object",
  record: "object",
  string: "string",
  number: "number",
  int: "integer",
  boolean: "boolean",
};

/** Reports one of our codes from inside a schema. */
export function report<Vocabulary = KitErrors>(
  context: z.RefinementCtx,
  fault: NoInfer<Coded<Vocabulary>>,
  path: PropertyKey[] = [],
): never {
  context.addIssue({ code: "custom", params: fault, path });
  // zod discards the value of a schema that reported an issue.
  return undefined as never;
}

function codeOf(issue: Issue): Coded<KitErrors> {
  const isList = "origin" in issue && issue.origin === "array";
  switch (issue.code) {
    case "invalid_type": {
      const expected = EXPECTED[issue.expected];
      return expected ? { code: "wrong-type", params: { expected } } : { code: "wrong-shape", params: {} };
    }
    case "invalid_value":
      return { code: "not-allowed", params: { allowed: issue.values.map(String) } };
    case "too_small":
      if (isList) return { code: "too-few", params: { least: Number(issue.minimum) } };
      return { code: "too-small", params: { least: String(issue.minimum) } };
    case "too_big":
      if (isList) return { code: "too-many", params: { most: Number(issue.maximum) } };
      return { code: "too-big", params: { most: String(issue.maximum) } };
    default:
      return { code: "wrong-shape", params: {} };
  }
}

function isMissing(root: unknown, path: readonly PropertyKey[]): boolean {
  const member = (parent: unknown, key: PropertyKey): unknown =>
    isRecord(parent) || Array.isArray(parent) ? Reflect.get(parent, key) : undefined;
  return typeof path.at(-1) === "string" && path.reduce(member, root) === undefined;
}

function faultsOf(issue: Issue, root: unknown): InputFault[] {
  const pointer = pointerTo(issue.path);
  if (issue.code === "unrecognized_keys") {
    return issue.keys.slice(0, MAX_FAULTS).map((key) => {
      const name = excerpt(key);
      return { code: "unknown-field", params: { name }, pointer: pointer + pointerTo([name]) };
    });
  }
  if (isMissing(root, issue.path)) return [{ code: "missing-field", params: { name: issue.path.at(-1) }, pointer }];
  if (issue.code === "custom" && issue.params)
    return [{ code: issue.params.code, params: issue.params.params, pointer }];
  return [{ ...codeOf(issue), pointer }];
}

/** Parses a value, and throws zod's issues as an `InputError`. */
export function parseWith<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.flatMap((issue) => faultsOf(issue, value));
  const overLimit = faults.filter(({ code }) => code === "over-limit");
  if (overLimit.length) throw errorOfFaults("too-large", overLimit);
  // A misspelt field explains a missing one, so it goes first.
  const isUnknown = ({ code }: InputFault): number => Number(code === "unknown-field");
  throw errorOfFaults(
    "invalid",
    faults.sort((a, b) => isUnknown(b) - isUnknown(a)),
  );
}
