import type { Steps } from "../../../kit/trace.ts";
import type { MethodStep } from "./steps.ts";

/** `line` starts as the sorted items. */
export function* unrank(line: number[], rank: bigint): Steps<MethodStep, number[]> {
  for (let i = 0n; i < rank; i++) yield* advance(line);
  return line;
}

export function* rankOf(line: number[], wanted: number[]): Steps<MethodStep, bigint> {
  let rank = 0n;
  for (const [place, item] of wanted.entries()) {
    while (line[place] !== item) {
      yield* advance(line);
      rank++;
    }
  }
  return rank;
}

/** Turns a line into the next one in dictionary order. */
function* advance(line: number[]): Steps<MethodStep, void> {
  const last = line.length - 1;
  let pivot = last - 1;
  while (line[pivot] >= line[pivot + 1]) pivot--;
  let swap = last;
  while (line[swap] <= line[pivot]) swap--;
  [line[pivot], line[swap]] = [line[swap], line[pivot]];
  yield { type: "advance", pivot, swap, item: line[pivot], cost: line.length - pivot };
  for (let i = pivot + 1, j = last; i < j; i++, j--) {
    [line[i], line[j]] = [line[j], line[i]];
  }
}
