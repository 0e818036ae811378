import type { ChainMove } from "../types.ts";

// How each state was first reached.
export type Trails = Map<string, { from: string; move: ChainMove } | null>;

// A state as a short string, one character a tile.
export function keyOf(cells: number[]): string {
  return String.fromCharCode(...cells);
}

export function cellsOf(key: string): number[] {
  return key.split("").map((tile) => tile.charCodeAt(0));
}

export function pathTo(key: string, trails: Trails) {
  const moves: ChainMove[] = [];
  let last = trails.get(key);
  while (last) {
    moves.push(last.move);
    last = trails.get(last.from);
  }
  return moves.reverse();
}
