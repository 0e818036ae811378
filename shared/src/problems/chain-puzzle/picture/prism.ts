import { coordinates, group, type Point, rounded, type Shape, shape } from "../../../kit/picture/shapes.ts";
import { range } from "../../../kit/range.ts";
import type { Tower } from "../tower.ts";
import { drawFace, faceOf, PITCH } from "./tile.ts";

/** How far from above the tower is seen. */
const TILT = 0.3;
const BODY = { fill: "#57534c", stroke: "#2b2926", "stroke-linejoin": "round" };

export interface Prism {
  shapes: Shape[];
  radius: number;
  /** How far the lid and the foot reach beyond the rows. */
  overhang: number;
  columnsInView: number[];
}

/** The tower in the round, about x = 0, with the right edge of the column `front` towards the reader. */
export function drawPrism(tower: Tower, cells: readonly number[], front: number): Prism {
  const { rows, columns } = tower;
  // Two sides enclose nothing, so they are shown as the two near sides of four.
  const sides = columns === 2 ? 4 : columns;
  const radius = PITCH / 2 / Math.sin(Math.PI / sides);
  const corner = (index: number, y = 0): Point => {
    const angle = (2 * Math.PI * index) / sides;
    return [radius * Math.sin(angle), y + TILT * radius * Math.cos(angle)];
  };
  const inView = range(sides)
    .map((side) => side - Math.floor(sides / 2))
    .filter((side) => corner(side + 1)[0] - corner(side)[0] > 5);
  const columnAt = (side: number): number => (front + 1 + side + columns * sides) % columns;

  const walls = inView.map((side) => {
    const points = coordinates(
      corner(side),
      corner(side + 1),
      corner(side + 1, rows * PITCH),
      corner(side, rows * PITCH),
    );
    return { side, points };
  });
  const tiles: Shape[] = [];
  for (const side of inView) {
    const [[left, leftY], [right, rightY]] = [corner(side), corner(side + 1)];
    const transform = `matrix(${rounded((right - left) / PITCH)} ${rounded((rightY - leftY) / PITCH)} 0 1 0 0)`;
    for (const row of range(rows)) {
      const tile = cells[row * columns + columnAt(side)];
      const at: Point = [(left + right) / 2, (leftY + rightY) / 2 + (row + 0.5) * PITCH];
      if (tile) tiles[tile] = group(`tile-${tile}`, at, [shape("g", { transform }, drawFace(faceOf(tower, tile)))]);
    }
  }
  const shades = walls.map(({ side, points }) =>
    shape("polygon", { points, fill: "#000", opacity: Math.max(0, (side + 1) / sides / 2) }),
  );
  const seams = [...new Set([1, rows - 1])].map((row) => {
    const points = coordinates(corner(inView[0], row * PITCH), ...inView.map((side) => corner(side + 1, row * PITCH)));
    return shape("polyline", { points, fill: "none", stroke: BODY.stroke, "stroke-width": 1.5 });
  });
  const lid = shape("polygon", {
    points: coordinates(...range(sides).map((index) => corner(index))),
    ...BODY,
    fill: "#cfc8b8",
  });
  const body = walls.map(({ points }) => shape("polygon", { points, ...BODY }));
  const shapes = [...body, shape("g", { key: "tiles" }, tiles), ...shades, ...seams, lid];
  return { shapes, radius, overhang: TILT * radius, columnsInView: inView.map(columnAt) };
}
