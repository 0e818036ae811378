/** Items are numbered from 0 in sorting order, and so are ranks. */
export type MethodStep =
  /** The item at `pivot` swaps with the one at `swap`, and all after `pivot` turn round. */
  | { type: "advance"; pivot: number; swap: number; item: number; cost: number }
  | { type: "divide"; rank: bigint; block: bigint; digit: number }
  | { type: "place"; item: number; digit: number; cost: number }
  | { type: "count"; item: number; digit: number; cost: number }
  | { type: "accumulate"; before: bigint; radix: number; digit: number; rank: bigint }
  /** At `node`, which holds `left` free items on its left, with `skip` items still to pass. */
  | { type: "descend"; node: number; left: number; skip: number }
  /** From `node` to its parent, passing `passed` free items on the left. */
  | { type: "climb"; node: number; passed: number; item: number };

export type PermutationStep =
  | (MethodStep & { /** The label of `item`. */ name: string })
  /** `rank` counts from `base`. */
  | { type: "finish"; rank: bigint; count: bigint; cost: 0 };
