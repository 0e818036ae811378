import type { Effort } from "./budget.ts";

/** The size limits that every problem shares. */
export interface CommonLimits {
  bodyBytes: number;
  values: number;
  depth: number;
  labelLength: number;
  digits: number;
  drawnThings: number;
  /** A problem whose large tasks are slow to make lowers this among its own free limits. */
  taskLevel: number;
}

/** What one host allows. `tier` picks each problem's own limits. */
export interface Limits {
  tier: "free" | "full" | "none";
  effortCeiling: Effort;
  common: CommonLimits;
}

export const FULL_LIMITS: Limits = {
  tier: "full",
  effortCeiling: "high",
  common: {
    bodyBytes: 4 * 2 ** 20,
    values: 700_000,
    depth: 32,
    labelLength: 100,
    digits: 100_000,
    drawnThings: 2000,
    taskLevel: 5,
  },
};

/** Sized for the 10 ms of CPU that Cloudflare's free plan gives a request. */
export const FREE_LIMITS: Limits = {
  tier: "free",
  effortCeiling: "low",
  common: { ...FULL_LIMITS.common, bodyBytes: 2 ** 16, values: 12_000, digits: 4000, drawnThings: 450 },
};

/** For a solver on the user's own machine. Depth stays bounded, since no input needs more. */
export const NO_LIMITS: Limits = {
  tier: "none",
  effortCeiling: "high",
  common: { ...unlimited(FULL_LIMITS.common), depth: FULL_LIMITS.common.depth },
};

export function unlimited<Named extends object>(limits: Named): Named {
  return { ...limits, ...Object.fromEntries(Object.keys(limits).map((name) => [name, Infinity])) };
}
