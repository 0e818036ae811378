import { grammarOf, type Language } from "@domecek/shared/kit/language.ts";
import { type Colour, paint } from "@domecek/shared/kit/picture/palette.ts";
import { coordinates, type Picture, type Point, type Shape, shape, text } from "@domecek/shared/kit/picture/shapes.ts";
import { range } from "@domecek/shared/kit/range.ts";

export interface Series {
  name: string;
  /** One for each size; `undefined` where the method wasn't run, or didn't finish. */
  counts: (number | undefined)[];
}

const PLOT = { left: 46, right: 404, top: 30, bottom: 230 };

/** From the best method backwards. Lines differ in their dashes as well as their colour. */
const LINES: [Colour, string | undefined][] = [
  ["accent", undefined],
  ["mark", "9 5"],
  ["bad", "2 5"],
  ["muted", "10 4 2 4"],
];

function powerOfTen(exponent: number): string {
  if (exponent < 4) return String(10 ** exponent);
  return `10${[...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("")}`;
}

/** Counts against sizes, on a logarithmic scale. Sizes are spaced evenly, as given. */
export function drawChart(
  sizes: number[],
  series: Series[],
  axes: { x: string; y: string },
  language: Language,
): Picture {
  const decades = Math.max(
    1,
    Math.ceil(Math.log10(Math.max(...series.flatMap(({ counts }) => counts.map((count) => count ?? 1))))),
  );
  const x = (index: number): number => PLOT.left + 10 + ((PLOT.right - PLOT.left - 26) * index) / (sizes.length - 1);
  const y = (count: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(Math.max(1, count))) / decades;
  const start = { "text-anchor": "start" };

  const grid = range(decades + 1).flatMap((decade) => [
    shape("path", { d: `M${PLOT.left},${y(10 ** decade).toFixed(1)}H${PLOT.right}`, stroke: paint("line") }),
    text(powerOfTen(decade), [PLOT.left - 6, y(10 ** decade)], 13, "muted", { "text-anchor": "end" }),
  ]);
  const ticks = sizes.map((size, index) =>
    text(grammarOf(language).number(size), [x(index), PLOT.bottom + 14], 13, "muted"),
  );
  const lines = series.flatMap(({ name, counts }, index): Shape[] => {
    const [colour, dashes] = LINES[(series.length - 1 - index) % LINES.length];
    const stroke = {
      fill: "none",
      stroke: paint(colour),
      "stroke-width": 2.5,
      "stroke-dasharray": dashes,
      "stroke-linecap": "round",
    };
    const points = counts.flatMap((count, at): Point[] => (count === undefined ? [] : [[x(at), y(count)]]));
    const [keyX, keyY] = [12 + (index % 2) * 204, PLOT.bottom + 62 + Math.floor(index / 2) * 21];
    return [
      shape("polyline", { points: coordinates(...points), ...stroke }),
      ...points.map(([cx, cy]) => shape("circle", { cx, cy, r: 3, fill: paint(colour) })),
      shape("path", { d: `M${keyX},${keyY}h30`, ...stroke }),
      text(name, [keyX + 38, keyY], 14, "ink", start),
    ];
  });
  const titles = [
    text(axes.y, [4, 9], 13, "muted", start),
    text(axes.x, [(PLOT.left + PLOT.right) / 2, PLOT.bottom + 34], 13, "muted"),
  ];
  return {
    box: [0, 0, 416, PLOT.bottom + 54 + Math.ceil(series.length / 2) * 21],
    shapes: [...grid, ...ticks, ...titles, ...lines],
  };
}
