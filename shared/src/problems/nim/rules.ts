import { abridge } from "../../kit/big/abridge.ts";
import { toBigAtLeast } from "../../kit/big/integer.ts";
import type { Fault } from "../../kit/verdict.ts";
import type { Game, MoveFaults, NimInput, NimMove } from "./types.ts";

export function gameOf({ heaps, maxTake, misere = false }: NimInput): Game {
  return {
    heaps: heaps.map((heap, index) => toBigAtLeast(0n, heap, `/heaps/${index}`)),
    maxTake: maxTake === undefined ? undefined : toBigAtLeast(1n, maxTake, "/maxTake"),
    misere,
  };
}

/** Why the rules forbid a move, if they do. */
export function faultOfMove({ heaps, maxTake }: Game, { heap, take }: NimMove): Fault<MoveFaults> | undefined {
  const size = heaps[heap];
  if (size === undefined) return { code: "no-such-heap", params: { last: Math.max(0, heaps.length - 1) }, at: 0 };
  if (take < 1n) return { code: "takes-nothing", params: {}, at: 1 };
  if (maxTake !== undefined && take > maxTake) {
    return { code: "over-max-take", params: { take: abridge(take), maxTake: abridge(maxTake) }, at: 1 };
  }
  if (take > size) return { code: "heap-too-small", params: { size: abridge(size), take: abridge(take) }, at: 1 };
  return undefined;
}

export function afterMove(game: Game, { heap, take }: NimMove): Game {
  return { ...game, heaps: game.heaps.with(heap, game.heaps[heap] - take) };
}

/** One stone from the largest heap, which gives the opponent the most time to slip. */
export function stallingMove({ heaps }: Game): NimMove | null {
  const heap = heaps.reduce((largest, size, index) => (size > heaps[largest] ? index : largest), 0);
  return heaps[heap] ? { heap, take: 1n } : null;
}

/** What each heap counts for in the nim-sum. */
export function valuesOf({ heaps, maxTake }: Game): bigint[] {
  return maxTake === undefined ? heaps : heaps.map((size) => size % (maxTake + 1n));
}
