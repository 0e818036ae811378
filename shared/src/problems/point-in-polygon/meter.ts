import { enforceLimit } from "../../kit/errors.ts";

/** Counts edge tests against a limit, since the sizes of an input alone don't bound its work. */
export class Meter {
  tests = 0;
  readonly #most: number;

  constructor(most = Infinity) {
    this.#most = most;
  }

  count(tests: number): void {
    this.tests += tests;
    if (this.tests > this.#most) enforceLimit("edgeTests", this.#most, this.tests);
  }
}
