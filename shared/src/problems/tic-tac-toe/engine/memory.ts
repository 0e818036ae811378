import type { Field } from "./field.ts";

/** More moves than any game has. */
export const NEVER = 2 ** 30;

/**
 * What is known of positions met before, by their 64-bit hash. A new position takes the place of
 * the one in its slot. `question` tells apart the searches that share the table.
 */
export class Memory {
  /** Four words a slot: the two of the hash, the fewest moves known to win, and the most known to fail. */
  readonly #slots: Int32Array;
  readonly #mask: number;

  constructor(bits: number) {
    this.#slots = new Int32Array(4 << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** The position's slot, emptied first if another had it. */
  slotOf({ hashLow, hashHigh }: Field, question: number): number {
    const slots = this.#slots;
    const low = hashLow ^ Math.imul(question + 1, 0x9e3779b1);
    const slot = 4 * (low & this.#mask);
    if (slots[slot] !== low || slots[slot + 1] !== hashHigh) {
      slots[slot] = low;
      slots[slot + 1] = hashHigh;
      slots[slot + 2] = NEVER;
      slots[slot + 3] = 0;
    }
    return slot;
  }

  winsIn(slot: number): number {
    return this.#slots[slot + 2];
  }

  failsIn(slot: number): number {
    return this.#slots[slot + 3];
  }

  record(slot: number, wins: boolean, moves: number): void {
    this.#slots[slot + (wins ? 2 : 3)] = moves;
  }
}
