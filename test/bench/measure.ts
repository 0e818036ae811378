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

/** The median time of a call, in milliseconds. */
export function medianTime(call: () => unknown) {
  const bench = new Bench({ time: 700, iterations: 3, warmupTime: 200, warmupIterations: 1, throws: true });
  const [{ result }] = bench.add("", call, { async: false }).runSync();
  return result.latency.p50;
}

/** Times ours and its peers in this process, after checking that they agree. */
export function race({ name, ours, peers, essence = (answer) => answer, atLeast }: Race): Measure {
  for (const [peer, run] of Object.entries(peers))
    deepStrictEqual(essence(run()), essence(ours()), `${peer} disagrees`);
  const times = Object.entries({ ours, ...peers }).map(([who, run]) => ({ who, time: medianTime(run) }));
  const fastestPeer = Math.min(...times.slice(1).map(({ time }) => time));
  const detail = times.map(({ who, time }) => `${who} ${duration(time)}`).join(", ");
  return { name, value: fastestPeer / times[0].time, unit: "× as fast", target: { atLeast }, detail };
}
