import { deepStrictEqual } from "node:assert";
import { Bench } from "tinybench";

/** One figure. A `<name>.bench.ts` file's default export yields them. */
export interface Measure {
  name: string;
  value: number;
  unit: string;
  target?: { atLeast: number } | { atMost: number };
  detail?: string;
}

export interface Race {
  name: string;
  /** The public function, from its ordinary input. Return what the peers return, or give `essence`. */
  ours(): unknown;
  peers: Record<string, () => unknown>;
  /** What the answers must agree on. It is not timed. */
  essence?(answer): unknown;
  /** How many times faster than the fastest peer ours should be. */
  atLeast: number;
}

function duration(milliseconds: number) {
  return milliseconds < 1 ? `${(milliseconds * 1000).toPrecision(3)} µs` : `${Number(milliseconds.toPrecision(3))} ms`;
}

const ROUNDS = 5;

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of a call, in milliseconds, over three calls or more. */
export function medianTime(call: () => unknown) {
  const bench = new Bench({ time: 300, iterations: 3, warmup: false, throws: true });
  const [{ result }] = bench.add("", call, { async: false }).runSync();
  return result.latency.p50;
}

/**
 * Times ours and its peers in this process, after checking that they agree. They take turns, so that
 * a slow spell of the machine falls on all alike; the figure is the median of the rounds' ratios.
 */
export function race({ name, ours, peers, essence = (answer) => answer, atLeast }: Race): Measure {
  for (const [peer, run] of Object.entries(peers))
    deepStrictEqual(essence(run()), essence(ours()), `${peer} disagrees`);
  const runners = Object.entries({ ours, ...peers });
  const rounds = Array.from({ length: ROUNDS }, () => runners.map(([, run]) => medianTime(run)));
  const ratios = rounds.map(([own, ...others]) => Math.min(...others) / own);
  const times = runners.map(([who], index) => `${who} ${duration(median(rounds.map((round) => round[index])))}`);
  const spread = `rounds from ${Math.min(...ratios).toPrecision(3)} to ${Math.max(...ratios).toPrecision(3)}`;
  return {
    name,
    value: median(ratios),
    unit: "× as fast",
    target: { atLeast },
    detail: `${times.join(", ")}; ${spread}`,
  };
}
