/** The items not yet placed, in a Fenwick tree: every operation takes O(log kinds). */
export class FreeItems {
  readonly copies: number[];
  /** Entry i counts the free items of the last i & -i kinds before kind i. */
  readonly #sums: Int32Array;

  constructor(copies: readonly number[]) {
    this.copies = [...copies];
    const sums = new Int32Array(copies.length + 1);
    sums.set(copies, 1);
    for (let node = 1; node < sums.length; node++) {
      const parent = node + (node & -node);
      if (parent < sums.length) sums[parent] += sums[node];
    }
    this.#sums = sums;
  }

  /** How many free items sort before this kind. */
  before(kind: number): number {
    let count = 0;
    for (let node = kind; node > 0; node &= node - 1) count += this.#sums[node];
    return count;
  }

  /** The kind of the free item with `index` free items before it. */
  kindAt(index: number): number {
    const sums = this.#sums;
    let kind = 0;
    let left = index;
    for (let stride = 1 << (31 - Math.clz32(sums.length)); stride > 0; stride >>= 1) {
      if (kind + stride < sums.length && sums[kind + stride] <= left) {
        kind += stride;
        left -= sums[kind];
      }
    }
    return kind;
  }

  remove(kind: number): void {
    this.copies[kind]--;
    for (let node = kind + 1; node < this.#sums.length; node += node & -node) this.#sums[node]--;
  }
}
