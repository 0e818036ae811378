import { type Picture, target } from "@domecek/shared/kit/picture/shapes.ts";
import type { SlidingMessages } from "@domecek/shared/problems/sliding-puzzle/messages/messages.ts";
import { PITCH } from "@domecek/shared/problems/sliding-puzzle/picture.ts";
import { neighbour } from "@domecek/shared/problems/sliding-puzzle/rules.ts";
import type { Slide, SlidingInput } from "@domecek/shared/problems/sliding-puzzle/types.ts";
import type { Drag } from "../frame/widget.ts";
import { TilePlay } from "../shared-tiles/play.ts";

/** An arrow pushes a tile, so the blank goes the other way. */
const BLANK_MOVES: Partial<Record<string, Slide>> = { ArrowUp: "D", ArrowDown: "U", ArrowLeft: "R", ArrowRight: "L" };

export class Slider extends TilePlay<SlidingInput, SlidingMessages, Slide> {
  #hasSwiped = false;

  /** The blank's moves that push this cell's tile, and all between the two. None unless they are in line. */
  #movesTo(cell: number): Slide[] {
    const [{ columns }, blank] = [this.tiles, this.cells.indexOf(0)];
    const [down, right] = [
      Math.floor(cell / columns) - Math.floor(blank / columns),
      (cell % columns) - (blank % columns),
    ];
    if (down && right) return [];
    return new Array(Math.abs(down + right)).fill(down ? (down > 0 ? "D" : "U") : right > 0 ? "R" : "L");
  }

  #tileMovedBy(move: Slide): number {
    return this.cells[neighbour(this.tiles, this.cells.indexOf(0), move)];
  }

  tap(id: string | undefined): void {
    if (id !== undefined) for (const move of this.#movesTo(this.cells.indexOf(Number(id)))) this.host.move(move);
  }

  drag({ phase, target: id, from, to }: Drag): void {
    const [right, down] = [to[0] - from[0], to[1] - from[1]];
    const way = Math.abs(right) > Math.abs(down) ? (right > 0 ? "L" : "R") : down > 0 ? "U" : "D";
    const isPush = Math.hypot(right, down) > PITCH / 5 && this.#movesTo(this.cells.indexOf(Number(id)))[0] === way;
    if (isPush && !this.#hasSwiped) this.tap(id);
    this.#hasSwiped = phase === "move" && (this.#hasSwiped || isPush);
  }

  key(key: string): boolean {
    const move = BLANK_MOVES[key];
    if (move) this.host.move(move);
    return move !== undefined;
  }

  protected instruction(move: Slide): string {
    return this.host.messages.hint(this.#tileMovedBy(move), this.tiles.rules.opposite(move));
  }

  picture(): Picture {
    return this.tiles.draw(this.cells, {
      marked: this.hinted && [this.#tileMovedBy(this.hinted)],
      // Only tiles that can slide hold a finger; over the others the page scrolls.
      attributes: (tile, cell) =>
        tile ? target(String(tile), this.tiles.nameOf(tile), this.#movesTo(cell).length > 0) : undefined,
    });
  }
}
