import { SLACK, SMALLEST_NORMAL } from "../orientation.ts";

type Points = readonly { x: number; y: number }[];

/** A parallelogram with upright sides. Its top and bottom may lean, to lie along the edges that pass it. */
export interface Box {
  left: number;
  right: number;
  slope: number;
  leftBottom: number;
  leftTop: number;
  rightBottom: number;
  rightTop: number;
}

function leaningBox(points: Points, slope: number): Box {
  let [left, right, low, high, size] = [Infinity, -Infinity, Infinity, -Infinity, 0];
  for (const { x, y } of points) {
    const level = y - slope * x;
    left = Math.min(left, x);
    right = Math.max(right, x);
    low = Math.min(low, level);
    high = Math.max(high, level);
    size = Math.max(size, Math.abs(y) + Math.abs(slope * x));
  }
  // Far more than the few roundings above and below, and those of the decimals, can add up to.
  const margin = slope === 0 ? 0 : 16 * SLACK * size + (1 + Math.abs(slope)) * SMALLEST_NORMAL;
  const [leftBottom, rightBottom] = [left, right].map((x) => low + slope * x - margin);
  const [leftTop, rightTop] = [left, right].map((x) => high + slope * x + margin);
  return { left, right, slope, leftBottom, leftTop, rightBottom, rightTop };
}

/** The level box around the points, or the one that leans by `slope` if that is much the thinner. */
export function boxAround(points: Points, slope: number): Box {
  const [level, leaning] = [leaningBox(points, 0), leaningBox(points, slope)];
  const isThinner = 2 * (leaning.leftTop - leaning.leftBottom) < level.leftTop - level.leftBottom;
  return isThinner ? leaning : level;
}
