import { abridge } from "../../kit/big/abridge.ts";
import { larger } from "../../kit/big/arithmetic.ts";
import { toBigAtLeast } from "../../kit/big/integer.ts";
import { InputError } from "../../kit/errors.ts";
import type { Fault } from "../../kit/verdict.ts";
import { type Game, type MatchesInput, type MoveFaults, type Pair, RULES } from "./types.ts";

export function gameOf({ piles, rule = "exactly", k = 1n }: MatchesInput): Game {
  if (piles.length !== 2) {
    throw new InputError("invalid", { code: "wrong-type", params: { expected: "pair" }, pointer: "/piles" });
  }
  if (!RULES.includes(rule)) {
    throw new InputError("invalid", { code: "not-allowed", params: { allowed: [...RULES] }, pointer: "/rule" });
  }
  const [a, b] = piles.map((pile, index) => toBigAtLeast(0n, pile, `/piles/${index}`));
  return { piles: [a, b], rule, k: rule === "any" ? 1n : toBigAtLeast(1n, k, "/k") };
}

/** Why the rules forbid taking this many matches from each pile, if they do. */
export function faultOfTake({ piles, rule, k }: Game, [x, y]: Pair): Fault<MoveFaults> | undefined {
  const count = larger(x, y);
  if (x < 0n || y < 0n || count === 0n) return { code: "takes-nothing", params: {} };
  if (x > 0n && y > 0n && x !== y) return { code: "uneven-take", params: { first: abridge(x), second: abridge(y) } };
  const take = abridge(count);
  if (rule === "exactly" && count !== k) return { code: "not-exactly-k", params: { take, k: abridge(k) } };
  if (rule === "up-to" && count > k) return { code: "more-than-k", params: { take, k: abridge(k) } };
  const pile = [x, y].findIndex((taken, index) => taken > piles[index]);
  return pile < 0
    ? undefined
    : { code: "pile-too-small", params: { pile, size: abridge(piles[pile]), take }, at: pile };
}

export function afterTaking(game: Game, [x, y]: Pair): Game {
  return { ...game, piles: [game.piles[0] - x, game.piles[1] - y] };
}

/** The least move from the larger pile, which gives the opponent the most time to slip. */
export function stallingTake({ piles: [a, b], rule, k }: Game): Pair | null {
  const least = rule === "exactly" ? k : 1n;
  if (larger(a, b) < least) return null;
  return a >= b ? [least, 0n] : [0n, least];
}
