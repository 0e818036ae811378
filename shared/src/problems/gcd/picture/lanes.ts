import { larger, smaller } from "../../../kit/big/arithmetic.ts";
import { paint } from "../../../kit/picture/palette.ts";
import { type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import { RUNNERS, type Runner } from "../race.ts";
import { WIDTH } from "./rectangle.ts";

export const LANES_HEIGHT = 122;

export interface Race {
  title: string;
  names: Record<Runner, string>;
  counts: Record<Runner, bigint>;
  /** The operations that each method has had so far, by default all that it needs. */
  clock?: bigint;
  watched?: string;
  format(count: bigint): string;
}

/** A bar for each method, on a logarithmic scale: on any other, Euclid's would be invisible. */
export function drawLanes({ title, names, counts, clock, watched, format }: Race, top: number): Shape {
  const most = Object.values(counts).reduce(larger, 1n);
  const lengthOf = (count: bigint): number => (WIDTH * Math.log1p(Number(count))) / Math.log1p(Number(most));
  const lanes = RUNNERS.flatMap((runner, lane) => {
    const [done, y] = [smaller(counts[runner], clock ?? most), top + 30 + 33 * lane];
    const isFinished = done === counts[runner];
    const bar = { x: 0, y: y + 10, height: 7, rx: 3.5 };
    const weight = { "font-weight": runner === watched ? 700 : undefined };
    return [
      text(names[runner], [0, y], 14, "ink", { "text-anchor": "start", ...weight }),
      text(`${format(done)}${isFinished ? "" : "…"}`, [WIDTH, y], 14, "ink", { "text-anchor": "end", ...weight }),
      shape("rect", { ...bar, width: lengthOf(counts[runner]), fill: paint("line") }),
      shape("rect", { ...bar, width: lengthOf(done), fill: paint(isFinished ? "accent" : "mark") }),
    ];
  });
  return shape("g", { key: "lanes" }, [text(title, [0, top + 8], 12, "muted", { "text-anchor": "start" }), ...lanes]);
}
