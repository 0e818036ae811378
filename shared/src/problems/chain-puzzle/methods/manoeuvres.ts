import { repeated, turns } from "../rules.ts";
import type { ChainMove } from "../types.ts";

// From the top ring down one column and up the next.
// In the first, tiles below the second row climb by one.
export function lap(rows: number): ChainMove[] {
  const down = repeated(["D"], rows - 1);
  const up = repeated(["U"], rows - 1);
  return [...down, "T+", "B+", ...up, "T-"];
}

// The blank is in the top ring. The tile under it trades
// with the ring's tile that is `offset` to the right.
export function trade(offset: number, columns: number): ChainMove[] {
  return ["D", ...turns("T", -offset, columns), "U"];
}

// The blank is in the second row, with the tile w on its
// right; a and b count places of the ring from the blank.
// Then w goes to a, a to b, b to w, and all else stays.
export function cycle(a: number, b: number, columns: number): ChainMove[] {
  const turn = (by: number) => turns("T", by, columns);
  const there: ChainMove[] = [...turn(-a), "U", "T+", "D"];
  const back: ChainMove[] = [...turn(a - b), "U", "T-", "D"];
  return [...there, ...back, ...turn(b)];
}
