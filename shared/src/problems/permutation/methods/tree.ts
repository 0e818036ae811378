import type { Steps } from "../../../kit/trace.ts";
import { append, divide, factorialOf } from "./digits.ts";
import type { MethodStep } from "./steps.ts";

export function* unrank(items: number[], rank: bigint): Steps<MethodStep, number[]> {
  const free = freeTree(items.length);
  const leaves = free.length / 2;
  const line = [];
  let block = factorialOf(items.length);
  while (free[1] > 0) {
    block /= BigInt(free[1]);
    const [digit, rest] = yield* divide(rank, block);
    let [node, skip] = [1, digit];
    while (node < leaves) {
      const left = free[2 * node];
      yield { type: "descend", node, left, skip };
      if (skip < left) node = 2 * node;
      else {
        skip -= left;
        node = 2 * node + 1;
      }
    }
    strikeOut(free, node);
    line.push(node - leaves);
    yield { type: "place", item: node - leaves, digit, cost: Math.log2(free.length) };
    rank = rest;
  }
  return line;
}

export function* rankOf(items: number[], line: number[]): Steps<MethodStep, bigint> {
  const free = freeTree(items.length);
  let rank = 0n;
  for (const item of line) {
    const leaf = free.length / 2 + item;
    let digit = 0;
    for (let node = leaf; node > 1; node >>= 1) {
      const passed = node % 2 === 1 ? free[node - 1] : 0;
      digit += passed;
      yield { type: "climb", node, passed, item };
    }
    strikeOut(free, leaf);
    yield { type: "count", item, digit, cost: Math.log2(free.length) };
    rank = yield* append(rank, free[1] + 1, digit);
  }
  return rank;
}

/** Node i counts the free items under nodes 2i and 2i + 1. */
export function freeTree(n: number): number[] {
  const leaves = 2 ** Math.ceil(Math.log2(n));
  const free = new Array(2 * leaves).fill(0);
  free.fill(1, leaves, leaves + n);
  for (let i = leaves - 1; i > 0; i--) {
    free[i] = free[2 * i] + free[2 * i + 1];
  }
  return free;
}

export function strikeOut(free: number[], leaf: number): void {
  for (let node = leaf; node > 0; node >>= 1) free[node]--;
}
