import { readFileSync } from "node:fs";
import { Budget, type Effort } from "../../shared/src/kit/budget.ts";
import { InputError } from "../../shared/src/kit/errors.ts";

const loaded = new Map<string, Uint8Array>();

/** A table as the build left it. */
export function table(name: string) {
  if (!loaded.has(name)) loaded.set(name, new Uint8Array(readFileSync(`.cache/api/tables/${name}.bin`)));
  return loaded.get(name) as Uint8Array;
}

export const loadTable = async (name: string) => table(name);

export function host(effort: Effort = "normal") {
  return { loadTable, budget: new Budget(effort) };
}

/** The `InputError` that a call throws. */
export function refusal(call: () => unknown) {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return { kind: error.kind, ...error.faults[0], faults: error.faults };
    throw error;
  }
  throw new Error("The input was accepted");
}
