import { abridge } from "../../kit/big/abridge.ts";
import { toBig } from "../../kit/big/integer.ts";
import { excerpt } from "../../kit/coded.ts";
import { canonicalLabel, type Label } from "../../kit/label.ts";
import { CORRECT, type Verdict, wrong } from "../../kit/verdict.ts";
import { solvePermutation } from "./solver.ts";
import type { PermutationAnswer, PermutationFaults, PermutationInput } from "./types.ts";

function compareRanks(claimed: bigint, right: bigint): Verdict<PermutationFaults> {
  if (claimed === right) return CORRECT;
  return wrong({ code: claimed < right ? "rank-too-low" : "rank-too-high", params: { rank: abridge(claimed) } });
}

function compareLines(claimed: readonly Label[], right: readonly Label[]): Verdict<PermutationFaults> {
  const shared = Math.min(claimed.length, right.length);
  for (let at = 0; at < shared; at++) {
    if (canonicalLabel(claimed[at]) === canonicalLabel(right[at])) continue;
    const params = { place: at + 1, item: excerpt(claimed[at]), expected: excerpt(right[at]) };
    return wrong({ code: "wrong-item", params, at });
  }
  if (claimed.length === right.length) return CORRECT;
  return wrong({ code: "wrong-length", params: { length: claimed.length, expected: right.length }, at: shared });
}

/**
 * Checks the field that the input lacks: the permutation of a rank, or the rank of a permutation.
 *
 * @example
 * checkPermutation({ n: 3, rank: 3n }, { permutation: [2, 3, 1] }); // { verdict: "correct" }
 */
export function checkPermutation(input: PermutationInput, answer: PermutationAnswer): Verdict<PermutationFaults> {
  const { rank, permutation } = solvePermutation(input);
  if (input.rank === undefined) {
    if (answer.rank === undefined) return wrong({ code: "rank-missing", params: {} });
    return compareRanks(toBig(answer.rank, "/rank"), rank);
  }
  if (answer.permutation === undefined) return wrong({ code: "permutation-missing", params: {} });
  return compareLines(answer.permutation, permutation);
}
