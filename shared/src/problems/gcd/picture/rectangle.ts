import { abridge } from "../../../kit/big/abridge.ts";
import { larger, smaller } from "../../../kit/big/arithmetic.ts";
import { type Colour, paint } from "../../../kit/picture/palette.ts";
import { type Attributes, present, rounded, type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";

export const WIDTH = 340;
export const MOST_HEIGHT = 170;
/** A sliver is stretched to this height, to stay in sight. */
const LEAST_HEIGHT = 14;
/** Lines nearer than this would blur into one. */
const LEAST_GAP = 2.5;

const TINTS: [fill: Colour, stroke: Colour][] = [
  ["accent-soft", "accent"],
  ["good-soft", "good"],
  ["mark-soft", "mark"],
  ["bad-soft", "bad"],
];

/** `part` / `whole` for integers that a double can't hold. */
function share(part: bigint, whole: bigint): number {
  return Number((part << 30n) / whole) / 2 ** 30;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Lines that part a box into strips `gap` wide, side by side or one under another. */
function strips({ x, y, width, height }: Box, gap: number, isAcross: boolean): string {
  if (gap < LEAST_GAP) return "";
  const offsets = range(Math.ceil((isAcross ? width : height) / gap - 1e-3)).map((index) => index * gap);
  const line = (offset: number): string =>
    isAcross
      ? `M${rounded(x + offset)},${rounded(y)}v${rounded(height)}`
      : `M${rounded(x)},${rounded(y + offset)}h${rounded(width)}`;
  return offsets.slice(1).map(line).join("");
}

/** Equal squares, cut from the left or the top of what remained. */
interface Run {
  side: bigint;
  count: bigint;
  isAcross: boolean;
  box: Box;
  /** One of the squares, which is no square in a stretched sliver. */
  square: Box;
}

function seamsOf({ box, square, isAcross }: Run): string {
  return strips(box, isAcross ? square.width : square.height, isAcross);
}

function drawRun(run: Run, order: number): Shape {
  const { side, count, isAcross, box, square } = run;
  const [fill, stroke] = TINTS[order % TINTS.length];
  const label = abridge(side, 9);
  const size = Math.min(17, (1.35 * square.width) / label.length, square.height * 0.8);
  const labels = range(size < 7 ? 0 : Number(count)).map((index) => {
    const [column, row] = isAcross ? [index, 0] : [0, index];
    return text(label, [box.x + (column + 0.5) * square.width, box.y + (row + 0.5) * square.height], size, stroke);
  });
  return shape("g", { key: `run ${order}`, "pointer-events": "none" }, [
    shape("rect", { ...box, fill: paint(fill), stroke: paint(stroke) }),
    shape("path", { d: seamsOf(run), stroke: paint(stroke) }),
    ...labels,
  ]);
}

/** A rectangle with two positive numbers for sides. Its top is at y = 0. */
export class Rectangle {
  readonly width: number;
  readonly height: number;
  readonly #across: bigint;
  readonly #down: bigint;
  readonly #left: number;

  /** It lies on its longer side and fills the middle, unless a `scale` pins it to the left as given. */
  constructor(first: bigint, second: bigint, scale?: number) {
    [this.#across, this.#down] = scale ? [first, second] : [larger(first, second), smaller(first, second)];
    const slope = share(this.#down, this.#across);
    this.width = scale ? scale * Number(first) : Math.min(WIDTH, MOST_HEIGHT / slope);
    this.height = scale ? scale * Number(second) : Math.max(LEAST_HEIGHT, this.width * slope);
    this.#left = scale ? 0 : (WIDTH - this.width) / 2;
  }

  /** The box of a part, whose sides are `across` and `down`, in the bottom right corner. */
  #corner(across: bigint, down: bigint): Box {
    const [width, height] = [this.width * share(across, this.#across), this.height * share(down, this.#down)];
    return { x: this.#left + this.width - width, y: this.height - height, width, height };
  }

  #frame(): Shape[] {
    const sides = `${abridge(this.#across, 17)} × ${abridge(this.#down, 17)}`;
    // A narrow rectangle at the left edge would push its label out of the picture.
    const middle = Math.max(this.#left + this.width / 2, Math.min(WIDTH / 2, 5 * sides.length));
    const outline = { fill: "none", stroke: paint("ink"), "stroke-width": 1.5, "pointer-events": "none" };
    return [
      shape("rect", { key: "frame", ...this.#corner(this.#across, this.#down), ...outline }),
      text(sides, [middle, -14], 15, "ink", { key: "sides", "font-weight": 600 }),
    ];
  }

  /** The runs of the first `cuts` squares, by default all, for as long as they are large enough to see. */
  *#runs(cuts?: bigint): Generator<Run> {
    let [across, down, left] = [this.#across, this.#down, cuts];
    while (across > 0n && down > 0n && left !== 0n) {
      const rest = this.#corner(across, down);
      if (rest.width + rest.height < 1) return;
      const [isAcross, side] = [across >= down, smaller(across, down)];
      const fitting = larger(across, down) / side;
      const count = smaller(fitting, left ?? fitting);
      const [square, length] = [this.#corner(side, side), this.#corner(side * count, side * count)];
      const box = { ...rest, ...(isAcross ? { width: length.width } : { height: length.height }) };
      yield { side, count, isAcross, box, square };
      if (isAcross) across -= count * side;
      else down -= count * side;
      if (left !== undefined) left -= count;
    }
  }

  /** The rectangle after `cuts` squares, by default all. `whole` are attributes for its background. */
  cut(cuts?: bigint, whole: Attributes = {}): Shape[] {
    const background = { key: "whole", ...this.#corner(this.#across, this.#down), fill: paint("surface"), ...whole };
    return [shape("rect", background), ...[...this.#runs(cuts)].map(drawRun), ...this.#frame()];
  }

  /** Dashes around the run in which the cut number `cuts` falls. */
  outlined(cuts: bigint): Shape[] {
    const pen = { fill: "none", stroke: paint("mark"), "stroke-width": 2, "stroke-dasharray": "5 4" };
    return [...this.#runs(cuts)]
      .slice(-1)
      .map((run) =>
        shape("g", { key: "outlined", "pointer-events": "none", ...pen }, [
          shape("rect", { ...run.box }),
          shape("path", { d: seamsOf(run) }),
        ]),
      );
  }

  /** Square tiles laid from the top left, with the strips that they leave uncovered. */
  tiled(side: bigint): Shape[] {
    const [whole, tile] = [this.#corner(this.#across, this.#down), this.#corner(side, side)];
    const spare = this.#corner(this.#across % side, this.#down % side);
    const covered = { ...whole, width: whole.width - spare.width, height: whole.height - spare.height };
    return present([
      shape("rect", { ...whole, fill: paint("bad-soft") }),
      shape("rect", { ...covered, fill: paint("accent-soft"), stroke: paint("accent") }),
      shape("path", {
        d: strips(covered, tile.width, true) + strips(covered, tile.height, false),
        stroke: paint("accent"),
      }),
      ...this.#frame(),
    ]);
  }
}
