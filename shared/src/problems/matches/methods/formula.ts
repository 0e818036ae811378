import type { Steps } from "../../../kit/trace.ts";
import type { Game, Pair } from "../types.ts";
import type { FormulaStep } from "./steps.ts";
import { wythoff } from "./wythoff.ts";

/** The winning move, or null in a lost position. */
export function* formula(game: Game): Steps<FormulaStep, Pair | null> {
  const { rule, k } = game;
  let [a, b] = game.piles;
  if (rule === "exactly") {
    // Leave an even number of bundles of k on each pile.
    const [x, y] = [((a / k) % 2n) * k, ((b / k) % 2n) * k];
    yield { type: "bundles", k, bundles: [a / k, b / k] };
    return x + y > 0n ? [x, y] : null;
  }
  if (rule === "up-to") {
    [a, b] = [a % (k + 1n), b % (k + 1n)];
    yield { type: "remainders", modulus: k + 1n, rests: [a, b] };
  }
  const isFlipped = a > b;
  if (isFlipped) [a, b] = [b, a];
  const take = yield* wythoff(a, b);
  return take && isFlipped ? [take[1], take[0]] : take;
}
