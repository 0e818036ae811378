import { requireLength } from "../../kit/big/integer.ts";
import { excerpt } from "../../kit/coded.ts";
import { InputError } from "../../kit/errors.ts";
import { isLabel, type Label, LabelIndex } from "../../kit/label.ts";
import type { PermutationErrors } from "./types.ts";

/** The items to arrange. A kind is a distinct item, numbered from 0 in sorting order. */
export interface Stock {
  kinds: LabelIndex;
  /** How many items there are of each kind. */
  copies: number[];
  size: number;
}

function requireLabels(labels: readonly Label[], pointer: string): void {
  requireLength(1, labels, pointer);
  const index = labels.findIndex((label) => !isLabel(label));
  if (index < 0) return;
  throw new InputError("invalid", {
    code: "wrong-type",
    params: { expected: "label" },
    pointer: `${pointer}/${index}`,
  });
}

export function stockOf(items: readonly Label[], pointer = "/items"): Stock {
  requireLabels(items, pointer);
  const kinds = new LabelIndex(items.length);
  const copies: number[] = [];
  for (const item of items) {
    const kind = kinds.add(item);
    copies[kind] = (copies[kind] ?? 0) + 1;
  }
  return { kinds, copies, size: items.length };
}

/** JavaScript compares UTF-16 units, which puts an emoji before U+FF21. */
function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function naturally(a: Label, b: Label): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : byCodePoint(a, b);
}

/** Numbers by value, then strings by code point. */
export function sortedNaturally(permutation: readonly Label[]): Label[] {
  requireLabels(permutation, "/permutation");
  return permutation.toSorted(naturally);
}

/** The first permutation, as kinds. */
export function firstLine({ copies }: Stock): number[] {
  return copies.flatMap((count, kind) => new Array<number>(count).fill(kind));
}

/** A permutation as kinds. It must use up the stock exactly. */
export function lineOf({ kinds, copies, size }: Stock, permutation: readonly Label[]): number[] {
  const left = [...copies];
  const line = permutation.map((item, place) => {
    const kind = kinds.indexOf(item);
    if (kind >= 0 && left[kind]-- > 0) return kind;
    const [code, params] = [kind < 0 ? "stranger" : "used-too-often", { item: excerpt(item) }] as const;
    throw new InputError<PermutationErrors>("invalid", { code, params, pointer: `/permutation/${place}` });
  });
  if (line.length === size) return line;
  const params = { length: line.length, expected: size };
  throw new InputError<PermutationErrors>("invalid", { code: "length-differs", params, pointer: "/permutation" });
}
