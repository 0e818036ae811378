// Tell equal items apart, and there are n! line-ups, numbered in the factorial number system. A
// permutation then owns a run of them, as wide as the product of its kinds' factorials, and its rank
// is the run's start over that width. Halving the places again and again keeps the factors of each
// product alike in size: O(M(n log n) log n) for repeated items too, M being the cost of multiplying.
import { FreeItems } from "./free-items.ts";

/** The places from `from` up to `to`, and the number of ways to fill them with items told apart. */
interface Span {
  from: number;
  to: number;
  ways: bigint;
  /** Missing where `ways` is exact in a double. */
  halves?: [Span, Span];
}

function spanOf(size: number, from: number, to: number): Span {
  let ways = 1;
  for (let place = from; place < to && ways <= Number.MAX_SAFE_INTEGER; place++) ways *= size - place;
  if (ways <= Number.MAX_SAFE_INTEGER) return { from, to, ways: BigInt(ways) };
  const middle = (from + to) >> 1;
  const halves: [Span, Span] = [spanOf(size, from, middle), spanOf(size, middle, to)];
  return { from, to, ways: halves[0].ways * halves[1].ways, halves };
}

/** An offset, and the width of the run that a span's items own among its ways. */
type Run = [offset: bigint, width: bigint];

function product(factors: readonly bigint[], from = 0, to = factors.length): bigint {
  if (to - from <= 1) return to > from ? factors[from] : 1n;
  const middle = (from + to) >> 1;
  return product(factors, from, middle) * product(factors, middle, to);
}

/** Numbers the permutations of one stock of items, from 0. A line lists kinds. */
export class Ranking {
  readonly count: bigint;
  readonly #copies: readonly number[];
  readonly #whole: Span;
  readonly #width: bigint;

  constructor(copies: readonly number[]) {
    const size = copies.reduce((sum, count) => sum + count, 0);
    this.#copies = copies;
    this.#whole = spanOf(size, 0, size);
    this.#width = product(copies.filter((count) => count > 1).map((count) => spanOf(count, 0, count).ways));
    this.count = this.#whole.ways / this.#width;
  }

  rankOf(line: readonly number[]): bigint {
    return this.#encode(this.#whole, line, new FreeItems(this.#copies))[0] / this.#width;
  }

  /** For 0 ≤ `rank` < `count`. */
  lineAt(rank: bigint): number[] {
    const line: number[] = [];
    this.#decode(this.#whole, rank * this.#width, line, new FreeItems(this.#copies));
    return line;
  }

  /** The offset is where the run starts. */
  #encode({ from, to, halves }: Span, line: readonly number[], free: FreeItems): Run {
    if (halves) {
      const [leftStart, leftWidth] = this.#encode(halves[0], line, free);
      const [rightStart, rightWidth] = this.#encode(halves[1], line, free);
      return [leftStart * halves[1].ways + leftWidth * rightStart, leftWidth * rightWidth];
    }
    let [start, width] = [0, 1];
    for (let place = from; place < to; place++) {
      start = start * (line.length - place) + width * free.before(line[place]);
      width *= free.copies[line[place]];
      free.remove(line[place]);
    }
    return [BigInt(start), BigInt(width)];
  }

  /** Appends the items whose run holds `point`. The offset is how far into that run it lies. */
  #decode(span: Span, point: bigint, line: number[], free: FreeItems): Run {
    if (!span.halves) return this.#decodeInDoubles(span, Number(point), line, free);
    const [left, right] = span.halves;
    const high = point / right.ways;
    const [leftOffset, leftWidth] = this.#decode(left, high, line, free);
    const rest = point - (high - leftOffset) * right.ways;
    if (leftWidth === 1n) return this.#decode(right, rest, line, free);
    const low = rest / leftWidth;
    const [rightOffset, rightWidth] = this.#decode(right, low, line, free);
    return [rest - (low - rightOffset) * leftWidth, leftWidth * rightWidth];
  }

  #decodeInDoubles({ from, to, ways }: Span, point: number, line: number[], free: FreeItems): Run {
    let [offset, width, block] = [point, 1, Number(ways)];
    for (let place = from; place < to; place++) {
      block /= this.#whole.to - place;
      const kind = free.kindAt(Math.floor(offset / (block * width)));
      offset -= free.before(kind) * block * width;
      width *= free.copies[kind];
      free.remove(kind);
      line.push(kind);
    }
    return [BigInt(offset), BigInt(width)];
  }
}
