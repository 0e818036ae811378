import type { TableBuilders } from "../../kit/tables.ts";
import { buildPatternTable } from "./search/pattern-table.ts";

/** Three disjoint groups of tiles, by their cells in a goal whose blank is in cell 0. */
export const PATTERNS = {
  "sliding-left": [1, 4, 5, 8, 9, 12],
  "sliding-right": [2, 3, 6, 7, 10, 11],
  "sliding-bottom": [13, 14, 15],
};

export const builders: TableBuilders = Object.fromEntries(
  Object.entries(PATTERNS).map(([name, pattern]) => [name, () => buildPatternTable(pattern)]),
);
