import { DIRECTIONS, indexAt, type Position } from "./rules.ts";

/** Every k cells in a row that the board has room for, one window after another. */
export function windowCells(position: Position): Int32Array {
  const { rows, columns, k } = position;
  const cells: number[] = [];
  for (const [down, right] of k === 1 ? [DIRECTIONS[0]] : DIRECTIONS) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (indexAt(position, row + (k - 1) * down, column + (k - 1) * right) < 0) continue;
        for (let step = 0; step < k; step++) cells.push((row + step * down) * columns + column + step * right);
      }
    }
  }
  return new Int32Array(cells);
}
