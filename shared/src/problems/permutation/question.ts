import { abridge } from "../../kit/big/abridge.ts";
import { toBig } from "../../kit/big/integer.ts";
import { InputError } from "../../kit/errors.ts";
import type { Label } from "../../kit/label.ts";
import { range } from "../../kit/range.ts";
import { Ranking } from "./ranking.ts";
import { lineOf, type Stock, sortedNaturally, stockOf } from "./stock.ts";
import type { PermutationErrors, PermutationInput } from "./types.ts";

/** A valid input. It gives a rank, counted from 0, or a line of kinds. */
export interface Question {
  stock: Stock;
  ranking: Ranking;
  base: bigint;
  given: bigint | number[];
}

/** The items, in the order that defines their sorting. */
export function itemsOf({ items, n, permutation }: PermutationInput): readonly Label[] {
  if (items && n === undefined) return items;
  if (permutation && n === undefined) return sortedNaturally(permutation);
  if (items || n === undefined) {
    throw new InputError<PermutationErrors>("invalid", {
      code: "items-or-n",
      params: {},
      pointer: items ? "/n" : "/items",
    });
  }
  if (toBig(n, "/n") < 1n)
    throw new InputError("invalid", { code: "too-small", params: { least: "1" }, pointer: "/n" });
  return range(Number(n)).map((index) => index + 1);
}

export function questionOf(input: PermutationInput): Question {
  const { rank, permutation, base: first = 0 } = input;
  if ((rank === undefined) === (permutation === undefined)) {
    throw new InputError<PermutationErrors>("invalid", { code: "rank-or-permutation", params: {}, pointer: "/rank" });
  }
  if (first !== 0 && first !== 1) {
    throw new InputError("invalid", { code: "not-allowed", params: { allowed: ["0", "1"] }, pointer: "/base" });
  }
  const stock = stockOf(itemsOf(input));
  const [ranking, base] = [new Ranking(stock.copies), BigInt(first)];
  if (rank === undefined) return { stock, ranking, base, given: lineOf(stock, permutation ?? []) };
  const given = toBig(rank, "/rank") - base;
  if (given >= 0n && given < ranking.count) return { stock, ranking, base, given };
  const params = { first: String(base), last: abridge(ranking.count - 1n + base) };
  throw new InputError<PermutationErrors>("invalid", { code: "rank-out-of-range", params, pointer: "/rank" });
}
