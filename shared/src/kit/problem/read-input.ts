import type { AnyNote } from "../coded.ts";
import { errorOfFaults, InputError, type InputFault } from "../errors.ts";
import type { CommonLimits } from "../limits.ts";
import { looksLikeJson, readJson } from "../text/json.ts";
import type { OptionKinds, OptionValue } from "../text/options.ts";
import { readSheet } from "../text/sheet.ts";
import { isRecord } from "../wire.ts";
import type { TextForms } from "./spec.ts";

export interface Reader<Input> {
  example: object;
  options: OptionKinds;
  text: Pick<TextForms<Input, never, never>, "read" | "decimalCommas" | "keywords">;
  limits: CommonLimits;
  /** The schema and the domain's rules. */
  parse(value: unknown): Input;
}

type Overrides = Record<string, OptionValue>;

export interface Reading<Input> {
  input: Input;
  notes: AnyNote[];
}

function readText<Input>(text: string, reader: Reader<Input>, overrides: Overrides): Reading<Input> {
  const { options, limits, text: forms } = reader;
  const { decimalCommas, keywords } = forms;
  const sheet = readSheet(text, { options, decimalCommas, keywords, maxValues: limits.values });
  for (const name of Object.keys(overrides)) delete sheet.optionLines[name];
  Object.assign(sheet.options, overrides);
  const { fields, notes, lines = {} } = forms.read(sheet);

  const withLine = (fault: InputFault): InputFault => {
    const [, field = "", index] = fault.pointer?.split("/") ?? [];
    const line = sheet.optionLines[field] ?? lines[`/${field}`]?.[Number(index)];
    return line === undefined ? fault : { ...fault, line };
  };
  try {
    return { input: reader.parse({ ...fields, ...sheet.options }), notes };
  } catch (error) {
    throw error instanceof InputError ? errorOfFaults(error.kind, error.faults.map(withLine)) : error;
  }
}

function isJsonList(text: string, limits: CommonLimits): boolean {
  try {
    return /^\s*\[/.test(text) && Array.isArray(readJson(text, limits));
  } catch {
    return false;
  }
}

/** A program's list, sent without the object around it, would be refused for its first bracket, which explains nothing. */
function readTextOrExplain<Input>(text: string, reader: Reader<Input>, overrides: Overrides): Reading<Input> {
  try {
    return readText(text, reader, overrides);
  } catch (error) {
    if (!(error instanceof InputError && error.kind === "malformed" && isJsonList(text, reader.limits))) throw error;
    const fields = Object.keys(reader.example).map((name) => `"${name}": …`);
    throw new InputError("malformed", { code: "bare-list", params: { shape: `{${fields.join(", ")}}` }, line: 1 });
  }
}

/** Reads parsed JSON, a string of JSON, or the problem's text form. */
export function readInput<Input>(source: unknown, reader: Reader<Input>, overrides: Overrides): Reading<Input> {
  if (typeof source === "string") {
    if (!source.trim()) throw new InputError("malformed", { code: "empty", params: {} });
    if (!looksLikeJson(source)) return readTextOrExplain(source, reader, overrides);
  }
  const value = typeof source === "string" ? readJson(source, reader.limits) : source;
  return { input: reader.parse(isRecord(value) ? { ...value, ...overrides } : value), notes: [] };
}
