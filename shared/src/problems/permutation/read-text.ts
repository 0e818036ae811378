import { integersOfAnswer } from "../../kit/big/answer.ts";
import { excerpt, type Note } from "../../kit/coded.ts";
import { InputError, MAX_FAULTS } from "../../kit/errors.ts";
import type { TextReading } from "../../kit/problem/spec.ts";
import { splitCells } from "../../kit/text/cells.ts";
import { skippedRow } from "../../kit/text/headings.ts";
import { isInteger } from "../../kit/text/integers.ts";
import { cellsOf, type Row, type Sheet } from "../../kit/text/sheet.ts";
import { type ItemList, listOf, readItems } from "./read-items.ts";
import type { PermutationAnswer, PermutationErrors, PermutationInput, PermutationNotes } from "./types.ts";

export const OPTIONS = { n: "integer", rank: "big", base: "integer" } as const;

const NAMED_LINE = /^(\p{L}+) *:[\s,;]+(.*)$/u;
const LISTS = ["items", "permutation"];

/** "rank 7" under the items would otherwise pass for more items, or for the only ones. */
function refuseBareOption({ cells, text, line }: Row): void {
  const [, name, value] = /^"?(rank|base)"?[\s,;=]+"?([^\s,;"]+)/i.exec(text) ?? [];
  if (!name || cells.length > 3 || !isInteger(value)) return;
  throw new InputError<PermutationErrors>("malformed", { code: "colon-missing", params: { name }, line });
}

/** The lines `items: a b c` and `permutation: b c a`, which together give a permutation an order of its own. */
function namedLists(rows: readonly Row[]): Map<string, ItemList> {
  const lists = new Map<string, ItemList>();
  for (const row of rows) {
    const [, written = "", rest] = NAMED_LINE.exec(row.text) ?? [];
    const [name, { line }] = [written.toLowerCase(), row];
    if (lists.has(name)) throw new InputError("malformed", { code: "repeated-option", params: { name }, line });
    if (LISTS.includes(name)) lists.set(name, listOf([{ ...row, ...splitCells(rest, line) }]));
    else if (written && rows.length === 1) {
      const params = { name: excerpt(written), known: [...LISTS, ...Object.keys(OPTIONS)] };
      throw new InputError("malformed", { code: "unknown-option", params, line });
    }
  }
  return lists;
}

/** 1.5 and 007 are labels, and sort as text. Their writer may expect otherwise. */
function sortingNotes({ labels, lines }: ItemList): Note<PermutationNotes>[] {
  const index = labels.findIndex(
    (label) => typeof label === "string" && /^[+-]?\p{N}[\p{N}., ]*(?:e[+-]?\d+)?$/iu.test(label),
  );
  return index < 0 ? [] : [{ code: "sorted-as-text", params: { item: excerpt(labels[index]) }, line: lines[index] }];
}

export function readQuestion({ rows, options }: Sheet): TextReading {
  if (rows.length === 0 && "n" in options) return { fields: {}, notes: [] };
  if (rows.length > 1) rows.forEach(refuseBareOption);
  const lists = namedLists(rows);
  const named = new Set([...lists.values()].map(({ lines }) => lines[0]));
  const others = rows.filter(({ line }) => !named.has(line));
  const wanted = "rank" in options ? "items" : "permutation";
  const notes = [];
  if (lists.size === 0 || (others.length > 0 && !lists.has(wanted))) lists.set(wanted, readItems(others));
  else {
    const stray = others.find(({ line }) => line > Math.min(...named));
    if (stray)
      throw new InputError<PermutationErrors>("malformed", {
        code: "items-on-many-lines",
        params: {},
        line: stray.line,
      });
    notes.push(...others.slice(0, MAX_FAULTS).map((row) => skippedRow("skipped-title", row)));
  }
  const alone = lists.size === 1 && !("n" in options) && lists.get("permutation");
  return {
    fields: Object.fromEntries([...lists].map(([name, { labels }]) => [name, labels])),
    notes: [...notes, ...[...lists.values()].flatMap((list) => list.notes), ...(alone ? sortingNotes(alone) : [])],
    lines: Object.fromEntries([...lists].map(([name, { lines }]) => [`/${name}`, lines])),
  };
}

export function readAnswer(text: string, input: PermutationInput): PermutationAnswer | undefined {
  if (input.rank === undefined) return integersOfAnswer(text, 1)?.map((rank) => ({ rank }))[0];
  const permutation = cellsOf(text);
  return permutation.length ? { permutation } : undefined;
}
