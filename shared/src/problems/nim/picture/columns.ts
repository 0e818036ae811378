import { abridge } from "../../../kit/big/abridge.ts";
import { bitLength, larger } from "../../../kit/big/arithmetic.ts";
import { paint } from "../../../kit/picture/palette.ts";
import { present, type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import { valuesOf } from "../rules.ts";
import type { Game } from "../types.ts";

/** The heaps' values in binary, with their nim-sum under a line. */
export interface Columns {
  bits: number;
  /** Those of the first heaps, as far as they are known. */
  values: readonly bigint[];
  /** Shown above the columns, when the values are remainders. */
  modulus?: bigint;
}

/** Longer values are written in decimal. */
const MOST_BITS = 8;
const PITCH = 20;

/** The columns of a game that began as `start`. No later value needs more bits. */
export function columnsOf(start: Game, heaps = start.heaps): Columns {
  const largest = start.heaps.reduce(larger, 1n);
  const maxTake = start.maxTake !== undefined && start.maxTake < largest ? start.maxTake : undefined;
  return {
    bits: bitLength(maxTake ?? largest),
    values: valuesOf({ ...start, heaps }),
    modulus: maxTake && maxTake + 1n,
  };
}

export function columnsWidth({ bits }: Columns): number {
  return bits > MOST_BITS ? 110 : bits * PITCH;
}

export function drawColumns(columns: Columns, left: number, middles: readonly number[], bottom: number): Shape[] {
  const { bits, values, modulus } = columns;
  const sum = values.reduce((all, value) => all ^ value, 0n);
  const [width, sumAt] = [columnsWidth(columns), bottom + 16];
  const places = bits > MOST_BITS ? [] : range(bits);
  const xOf = (place: number): number => left + width - (place + 0.5) * PITCH;
  const bitOf = (value: bigint, place: number): bigint => (value >> BigInt(place)) & 1n;
  const end = { "text-anchor": "end" };
  const row = (value: bigint, y: number): Shape[] =>
    places.length
      ? places.map((place) => {
          const isSet = bitOf(value, place) === 1n;
          return text(Number(isSet), [xOf(place), y], 17, isSet ? "ink" : "muted", {
            "font-weight": isSet ? 700 : 400,
          });
        })
      : [text(abridge(value, 12), [left + width, y], 14, "ink", end)];
  const head = middles[0] - 28;
  const oddColumns = places
    .filter((place) => bitOf(sum, place))
    .map((place) => ({
      x: xOf(place) - 9,
      y: head + 10,
      width: 18,
      height: sumAt - head + 4,
      rx: 5,
      fill: paint("mark-soft"),
    }));
  const shapes = present([
    ...oddColumns.map((band) => shape("rect", band)),
    ...places.map((place) => text(2 ** place, [xOf(place), head], 11, "muted")),
    modulus !== undefined && text(`mod ${abridge(modulus, 12)}`, [left + width - 4, head - 16], 12, "muted", end),
    ...values.flatMap((value, heap) => row(value, middles[heap])),
    shape("path", { d: `M${left - 22},${bottom - 2}h${width + 22}`, stroke: paint("ink") }),
    text("⊕", [left - 12, sumAt], 17),
    ...row(sum, sumAt),
  ]);
  return [shape("g", { key: "columns" }, shapes)];
}
