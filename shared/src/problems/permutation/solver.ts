import { type Integer, toBig } from "../../kit/big/integer.ts";
import type { Label } from "../../kit/label.ts";
import { unrankFew } from "./few-items.ts";
import { type Question, questionOf } from "./question.ts";
import { Ranking } from "./ranking.ts";
import { stockOf } from "./stock.ts";
import type { PermutationInput, PermutationResult } from "./types.ts";

export function resultOf({ stock, ranking, base }: Question, rank: bigint, line: readonly number[]): PermutationResult {
  return { rank: rank + base, permutation: line.map((kind) => stock.kinds.labels[kind]), count: ranking.count };
}

/**
 * The permutation of a rank or the rank of a permutation, in lexicographic order. Subquadratic in the
 * number of items, whether or not they repeat.
 *
 * @example
 * solvePermutation({ n: 3, rank: 4n, base: 1 }); // { rank: 4n, permutation: [2, 3, 1], count: 6n }
 */
export function solvePermutation(input: PermutationInput): PermutationResult {
  const question = questionOf(input);
  const { ranking, given } = question;
  if (typeof given === "bigint") return resultOf(question, given, ranking.lineAt(given));
  return resultOf(question, ranking.rankOf(given), given);
}

/**
 * The permutation with `rank` others before it. Items sort in the order of their first mention.
 *
 * @example
 * unrankPermutation(["a", "b", "c"], 3n); // ["b", "c", "a"]
 */
export function unrankPermutation(items: readonly Label[], rank: Integer): Label[] {
  return unrankFew(items, Number(toBig(rank, "/rank"))) ?? solvePermutation({ items, rank }).permutation;
}

/**
 * How many permutations come before this one. Without `items` to give the order, numbers sort by
 * value, before strings, which sort by code point.
 *
 * @example
 * rankPermutation([..."mississippi"]); // 13736n
 */
export function rankPermutation(permutation: readonly Label[], items?: readonly Label[]): bigint {
  return solvePermutation({ items, permutation }).rank;
}

/**
 * How many permutations the items have, equal items being indistinguishable.
 *
 * @example
 * countPermutations([..."mississippi"]); // 34650n
 */
export function countPermutations(items: readonly Label[]): bigint {
  return new Ranking(stockOf(items).copies).count;
}
