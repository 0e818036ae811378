import { abridge } from "../../../kit/big/abridge.ts";
import type { Label } from "../../../kit/label.ts";
import { type Picture, type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import { FreeItems } from "../free-items.ts";
import { itemsOf, questionOf } from "../question.ts";
import { firstLine, lineOf, type Stock } from "../stock.ts";
import type { PermutationInput, PermutationResult } from "../types.ts";
import { dwarf, keysOf, shortName } from "./dwarf.ts";
import { Places } from "./places.ts";

/** The room above a line-up for its heading. */
export const HEADING_HEIGHT = 50;

/** A longer line is written out as labels alone, which are ten times quicker to draw. */
const MOST_DWARFS = 100;

export function thingsIn(input: PermutationInput): number {
  return itemsOf(input).length;
}

function drawLabels(labels: readonly Label[], heading: string, remark: string): Picture {
  const across = Math.ceil(Math.sqrt(labels.length / 2));
  const [width, height] = [across * 70, Math.ceil(labels.length / across) * 24];
  const cells = labels.map((label, place) => {
    const [column, row] = [place % across, Math.floor(place / across)];
    return text(shortName(label), [(column + 0.5) * 70 - width / 2, HEADING_HEIGHT + (row + 0.5) * 24], 13);
  });
  return underHeading({ width, height }, heading, remark, [shape("g", {}, cells)]);
}

export function termOf(digit: number, place: number, size: number): string {
  return `${digit}·${size - 1 - place}!`;
}

/** What each place adds to the rank, as "3·11!". Repeated items have no such digits. */
export function termsOf({ copies, size }: Stock, line: readonly number[]): string[] {
  if (copies.length < size) return [];
  const free = new FreeItems(copies);
  return line.map((kind, place) => {
    free.remove(kind);
    return termOf(free.before(kind), place, size);
  });
}

export function underHeading(
  { width, height }: Pick<Places, "width" | "height">,
  heading: string,
  remark: string,
  dwarfs: Shape[],
): Picture {
  const title = text(heading, [0, 16], 21, "ink", { key: "heading", "font-weight": 600 });
  // In a fixed order, dwarfs glide to their new places.
  const sorted = dwarfs.toSorted((a, b) => Number(a.attributes.key) - Number(b.attributes.key));
  return {
    box: [-width / 2 - 2, 0, width + 4, HEADING_HEIGHT + height + 2],
    shapes: [title, text(remark, [0, 38], 13, "muted", { key: "remark" }), ...sorted],
  };
}

/** Until it is solved, a rank is drawn over the sorted items, and a permutation under a question mark. */
export function drawPermutation(input: PermutationInput, solution?: PermutationResult): Picture {
  const { stock, ranking, given, base } = questionOf(input);
  const line = solution ? lineOf(stock, solution.permutation) : typeof given === "bigint" ? firstLine(stock) : given;
  const unsolved = typeof given === "bigint" ? `#${abridge(given + base, 20)} = ?` : "#?";
  const heading = solution ? `#${abridge(solution.rank)}` : unsolved;
  const ranks = `${base} … ${abridge(ranking.count - 1n + base)}`;
  const labels = line.map((kind) => stock.kinds.labels[kind]);
  if (stock.size > MOST_DWARFS) return drawLabels(labels, heading, ranks);
  const [places, keys] = [new Places(stock.size, HEADING_HEIGHT), keysOf(line)];
  const terms = solution ? termsOf(stock, line) : [];
  const dwarfs = line.map((kind, place) =>
    dwarf(keys[place], places.pointOf(place), stock, kind, { note: terms[place] }),
  );
  return underHeading(places, heading, ranks, dwarfs);
}
