import { paint } from "../../../kit/picture/palette.ts";
import { coordinates, type Point, type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";

export const LEAF_PITCH = 28;
export const LEVEL_HEIGHT = 25;

export function leafX(item: number, size: number): number {
  return (item + 0.5 - size / 2) * LEAF_PITCH;
}

/** The counts of free items, over a row of `size` leaves. `path` is the nodes that the method has visited. */
export function drawTree(free: readonly number[], size: number, path: readonly number[]): Shape {
  const leaves = free.length / 2;
  const depthOf = (node: number): number => 31 - Math.clz32(node);
  const firstUnder = (node: number): number => node * (leaves >> depthOf(node)) - leaves;
  const pointOf = (node: number): Point => {
    const last = Math.min(size, firstUnder(node) + (leaves >> depthOf(node))) - 1;
    return [leafX((firstUnder(node) + last) / 2, size), 12 + depthOf(node) * LEVEL_HEIGHT];
  };
  const nodes = range(free.length).filter((node) => node > 0 && firstUnder(node) < size);
  const edges = nodes.slice(1).map((node) => {
    const isLit = path.includes(node) && path.includes(node >> 1);
    const pen = { stroke: paint(isLit ? "mark" : "line"), "stroke-width": isLit ? 3 : 1.5 };
    return shape("path", { d: `M${coordinates(pointOf(node >> 1), pointOf(node))}`, ...pen });
  });
  const counts = nodes
    .filter((node) => node < leaves)
    .flatMap((node) => {
      const [[cx, cy], isLit] = [pointOf(node), path.includes(node)];
      const ring = {
        fill: paint(isLit ? "mark-soft" : "paper"),
        stroke: paint(isLit ? "mark" : "guide"),
        "stroke-width": isLit ? 2 : 1,
      };
      return [
        shape("circle", { cx, cy, r: 10, ...ring }),
        text(free[node], [cx, cy], 12, free[node] ? "ink" : "muted"),
      ];
    });
  return shape("g", { key: "tree" }, [...edges, ...counts]);
}
