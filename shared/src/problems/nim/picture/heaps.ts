import { abridge } from "../../../kit/big/abridge.ts";
import { type Colour, paint } from "../../../kit/picture/palette.ts";
import {
  type Attributes,
  group,
  type Picture,
  type Point,
  type Shape,
  shape,
  text,
} from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import { type Columns, columnsWidth, drawColumns } from "./columns.ts";

/** A larger heap is drawn as its number. */
export const MOST_STONES = 40n;

export interface StoneLook {
  tone?: "present" | "gone" | "just-taken" | "offered" | "marked";
  label?: string | bigint;
  attributes?: Attributes;
}

export interface HeapLooks {
  heaps: readonly bigint[];
  /** The places to draw for each heap, by default its stones. They keep a game's layout still. */
  places?: readonly bigint[];
  stone?(heap: number, stone: number): StoneLook | undefined;
  /** A line under the number of a large heap. */
  remark?(heap: number): string | undefined;
  columns?: Columns;
}

const TONES: Record<NonNullable<StoneLook["tone"]>, [fill: Colour, stroke: Colour, dashes?: string]> = {
  present: ["guide", "muted"],
  gone: ["paper", "guide", "1 4"],
  "just-taken": ["paper", "mark", "4 3"],
  offered: ["accent", "accent"],
  marked: ["mark", "mark"],
};

function stone(key: string, at: Point, pitch: number, { tone = "present", label, attributes }: StoneLook): Shape {
  const [fill, stroke, dashes] = TONES[tone];
  const outline = { stroke: paint(stroke), "stroke-width": 1.5, "stroke-dasharray": dashes };
  return group(
    key,
    at,
    [
      attributes && shape("circle", { class: "halo", r: pitch / 2 - 0.5, fill: "transparent" }),
      shape("circle", { key: "stone", r: pitch * 0.4, fill: paint(fill), ...outline }),
      label !== undefined && text(label, [0, 0], pitch * 0.42, "paper", { "font-weight": 600 }),
    ],
    attributes,
  );
}

export function drawnStones(places: bigint): number {
  return places > MOST_STONES ? 0 : Number(places);
}

/** A lone heap has its size above it. Several have their indexes and sizes on the left. */
export function drawHeaps({ heaps, places = heaps, stone: lookOf, remark, columns }: HeapLooks): Picture {
  const isLone = heaps.length === 1;
  const [pitch, left, gap] = isLone ? [40, 0, 10] : [31, 58, 0];
  const perLine = isLone
    ? 8
    : Math.min(8, Math.max(5, ...places.map((count) => drawnStones(count) || (count ? 8 : 0))));
  const right = left + perLine * pitch + gap;
  const shapes: Shape[] = [];
  const middles: number[] = [];
  const headroom = columns?.modulus ? 40 : 24;
  let top = isLone ? 52 : columns ? headroom : 0;
  heaps.forEach((size, heap) => {
    const [count, middle] = [drawnStones(places[heap]), top + pitch / 2];
    const isLarge = places[heap] > MOST_STONES;
    const labels = isLone
      ? [text(abridge(size, 17), [right / 2, 22], 30, "ink", { "font-weight": 600 })]
      : [
          text(`[${heap}]`, [14, middle], 12, "muted"),
          text(abridge(size, 26), [isLarge ? 36 : 43, middle], 16, "ink", {
            "text-anchor": isLarge ? "start" : "middle",
          }),
        ];
    const note = isLarge && remark?.(heap);
    const stones = range(count).map((index) => {
      // A lone heap's stones lie in fours.
      const x = left + ((index % perLine) + 0.5) * pitch + (index % perLine >= 4 ? gap : 0);
      const tone = index < size ? "present" : "gone";
      return stone(`${index}`, [x, middle + Math.floor(index / perLine) * pitch], pitch, {
        tone,
        ...lookOf?.(heap, index),
      });
    });
    const under = note ? [text(note, [right / 2, middle + (isLone ? 0 : 22)], 15, "mark")] : [];
    shapes.push(shape("g", { key: `heap ${heap}` }, [...labels, ...stones, ...under]));
    middles.push(middle);
    top += Math.max(1, Math.ceil(count / perLine)) * pitch + (note ? 26 : 12);
  });
  if (columns) shapes.push(...drawColumns(columns, right + 12, middles, top));
  const width = right + (columns ? 12 + columnsWidth(columns) : 0);
  const height = top + (columns ? 34 : 0);
  // Spare room keeps a few stones from growing huge on a wide screen.
  const spare = Math.max(0, 250 - height) / 2;
  return { box: [-6, -4 - spare, width + 12, height + 4 + 2 * spare], shapes };
}
