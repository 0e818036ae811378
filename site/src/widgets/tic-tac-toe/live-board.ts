import type { Picture } from "@domecek/shared/kit/picture/shapes.ts";
import { drawBoard, type Looks } from "@domecek/shared/problems/tic-tac-toe/picture.ts";
import type { Position } from "@domecek/shared/problems/tic-tac-toe/rules.ts";

/** From this many columns a phone shows the zoom buttons, and they would cover the corner's cells. */
const WIDE = 12;
const ROOM_FOR_ZOOM = 0.14;

export function drawLiveBoard(position: Position, looks: Looks): Picture {
  const { box, shapes } = drawBoard(position, looks);
  const [x, y, width, height] = box;
  return { box: [x, y, position.columns < WIDE ? width : width * (1 + ROOM_FOR_ZOOM), height], shapes };
}
