import { stepsBetween } from "../rules.ts";

const ALL_CELLS = 0xffff;
const FIRST_COLUMN = 0x1111;
const LAST_COLUMN = 0x8888;

/** The cells next to any of these, as a set of 16 bits. */
function around(cells: number): number {
  return ((cells << 4) | (cells >> 4) | ((cells & ~LAST_COLUMN) << 1) | ((cells & ~FIRST_COLUMN) >> 1)) & ALL_CELLS;
}

/** Where the blank can go from these cells without moving a tile of the pattern. */
function flood(cells: number, free: number): number {
  let reached = cells;
  for (let last = 0; last !== reached; reached |= around(reached) & free) last = reached;
  return reached;
}

/**
 * A pattern database for the 4×4 board whose goal has the blank in cell 0. Its index is the cells of
 * the pattern's tiles, four bits each. An entry, half a byte, holds the pairs of moves that those
 * tiles need beyond their Manhattan distance; moves of other tiles are free, so disjoint patterns add up.
 */
export function buildPatternTable(pattern: readonly number[]): Uint8Array {
  const count = 16 ** pattern.length;
  const table = new Uint8Array(count / 2);
  // For each placing of the tiles, a set of cells of the blank.
  const visited = new Uint16Array(count);
  let [level, nextLevel] = [new Uint16Array(count), new Uint16Array(count)];
  const steps = Uint8Array.from({ length: 256 }, (_, pair) => stepsBetween(pair >> 4, pair & 15, 4));

  function expand(index: number, depth: number): void {
    let free = ALL_CELLS;
    let manhattan = 0;
    for (let tile = 0; tile < pattern.length; tile++) {
      const cell = (index >> (4 * tile)) & 15;
      free ^= 1 << cell;
      manhattan += steps[cell * 16 + pattern[tile]];
    }
    if (visited[index] === 0) table[index >> 1] |= ((depth - manhattan) / 2) << (4 * (index & 1));
    const blanks = flood(level[index] & ~visited[index], free);
    visited[index] |= blanks;
    for (let shift = 0; shift < 4 * pattern.length; shift += 4) {
      const cell = (index >> shift) & 15;
      for (let targets = around(1 << cell) & blanks; targets !== 0; targets &= targets - 1) {
        const target = 31 - Math.clz32(targets & -targets);
        nextLevel[index + ((target - cell) << shift)] |= 1 << cell;
      }
    }
  }

  level[pattern.reduce((index, home, tile) => index | (home << (4 * tile)), 0)] = 1;
  for (let depth = 0, grew = true; grew; depth++) {
    grew = false;
    for (let index = 0, current = level; index < count; index++) {
      if (current[index] === 0 || (current[index] & ~visited[index]) === 0) continue;
      expand(index, depth);
      grew = true;
    }
    [level, nextLevel] = [nextLevel, level.fill(0)];
  }
  return table;
}
