import { isRecord } from "@domecek/shared/kit/wire.ts";

/** How many tasks in a row, each right at the first try, solve a level. */
export const SEEDS_A_LEVEL = 5;

const KEY = "domecek-progress";
const VERSION = 1;

export interface LevelProgress {
  solved: boolean;
  /** The tasks right at the first try since the last wrong answer. */
  streak: number;
  /** Seeds that have had an answer, and so can't count again. */
  tried: string[];
}

/** What browsers keep. A change to this shape needs a new version and a migration. */
interface Stored {
  version: typeof VERSION;
  /** By `problem/level`. */
  levels: Record<string, LevelProgress>;
}

type Store = Pick<Storage, "getItem" | "setItem">;

function isLevelProgress(value: unknown): value is LevelProgress {
  return (
    isRecord(value) &&
    typeof value.solved === "boolean" &&
    typeof value.streak === "number" &&
    Array.isArray(value.tried)
  );
}

/** The reader's progress. Where the browser stores nothing, it lasts as long as the page. */
export class Progress {
  readonly #openStore: () => Store;
  #levels: Stored["levels"] = {};
  /** What a later release stored must not be overwritten by this one. */
  #isForeign = false;

  constructor(openStore: () => Store = () => localStorage) {
    this.#openStore = openStore;
  }

  /** Read anew each time, since another tab may have written. */
  #load(): void {
    try {
      const stored: unknown = JSON.parse(this.#openStore().getItem(KEY) ?? "null");
      if (!isRecord(stored)) return;
      this.#isForeign = stored.version !== VERSION;
      if (this.#isForeign || !isRecord(stored.levels)) return;
      for (const [name, level] of Object.entries(stored.levels)) if (isLevelProgress(level)) this.#levels[name] = level;
    } catch {
      // Storage is blocked or damaged; what is in memory stands.
    }
  }

  of(problem: string, level: number): LevelProgress {
    this.#load();
    return this.#levels[`${problem}/${level}`] ?? { solved: false, streak: 0, tried: [] };
  }

  /** The first of the seeds 1, 2, 3… that has had no answer. */
  nextSeed(problem: string, level: number): string {
    const { tried } = this.of(problem, level);
    let seed = 1;
    while (tried.includes(String(seed))) seed++;
    return String(seed);
  }

  /** Counts the first answer to a seed, and tells whether this was it. */
  record(problem: string, level: number, seed: string, isRight: boolean): boolean {
    const before = this.of(problem, level);
    if (before.tried.includes(seed)) return false;
    const streak = isRight ? before.streak + 1 : 0;
    this.#levels[`${problem}/${level}`] = {
      solved: before.solved || streak >= SEEDS_A_LEVEL,
      streak,
      tried: [...before.tried, seed],
    };
    try {
      const stored: Stored = { version: VERSION, levels: this.#levels };
      if (!this.#isForeign) this.#openStore().setItem(KEY, JSON.stringify(stored));
    } catch {
      // As above.
    }
    return true;
  }
}
