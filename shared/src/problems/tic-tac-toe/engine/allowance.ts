import type { Budget } from "../../../kit/budget.ts";
import type { Field } from "./field.ts";

/** One instance serves, as only `attempt` ever sees it. */
const OUT_OF_WORK = /* @__PURE__ */ new Error("Out of work");

/** The budget hears of the work in slices of this size, to report progress. */
const SLICE = 1e6;
/** Listing a search's first moves takes about this much for each cell, and can't be cut short. */
const STARTING_WORK = 40;

/** Lets searches share a budget, by cutting each one short at its own limit. */
export class Allowance {
  readonly #field: Field;
  readonly #budget: Budget;
  #limit = Infinity;
  #settled: number;

  constructor(field: Field, budget: Budget) {
    [this.#field, this.#budget, this.#settled] = [field, budget, field.work];
  }

  /** A search calls this at every node. */
  check(): void {
    const { work } = this.#field;
    if (work > this.#limit) throw OUT_OF_WORK;
    if (work < this.#settled + SLICE) return;
    this.#budget.spend(work - this.#settled);
    this.#settled = work;
  }

  /** What a search finds within so much work, or `undefined`. Either way the board is left as it was. */
  attempt<Found>(work: number, search: () => Found): Found | undefined {
    if (work < STARTING_WORK * this.#field.size) return undefined;
    const [field, outerLimit, moves] = [this.#field, this.#limit, this.#field.history.length];
    this.#limit = Math.min(outerLimit, field.work + work);
    try {
      return search();
    } catch (error) {
      if (error !== OUT_OF_WORK) throw error;
      while (field.history.length > moves) field.undo();
      return undefined;
    } finally {
      this.#limit = outerLimit;
    }
  }
}
