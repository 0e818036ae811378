import { paint } from "@domecek/shared/kit/picture/palette.ts";
import { type Picture, present, shape } from "@domecek/shared/kit/picture/shapes.ts";
import { range } from "@domecek/shared/kit/range.ts";
import type { Wire } from "@domecek/shared/kit/wire.ts";
import type { PermutationStep } from "@domecek/shared/problems/permutation/methods/steps.ts";
import { freeTree, strikeOut } from "@domecek/shared/problems/permutation/methods/tree.ts";
import { dwarf, Places } from "@domecek/shared/problems/permutation/picture/dwarf.ts";
import { drawTree, LEAF_PITCH, LEVEL_HEIGHT, leafX } from "@domecek/shared/problems/permutation/picture/tree.ts";
import { questionOf } from "@domecek/shared/problems/permutation/question.ts";
import type { Stock } from "@domecek/shared/problems/permutation/stock.ts";
import type { Replay } from "../frame/widget.ts";
import type { DwarfHost } from "./days.ts";

/** Dwarfs leave the row of the free for the line, each with its digit. The tree method counts the row. */
export class DigitReplay implements Replay<PermutationStep> {
  readonly #stock: Stock;
  readonly #hasTree: boolean;
  #placed: { item: number; digit: number }[] = [];
  #free: number[] = [];
  #path: number[] = [];

  constructor({ input }: Pick<DwarfHost, "input">, method: string) {
    [this.#stock, this.#hasTree] = [questionOf(input).stock, method === "tree"];
  }

  restart(): void {
    [this.#placed, this.#free, this.#path] = [[], freeTree(this.#stock.size), []];
  }

  apply(step: Wire<PermutationStep>): void {
    if (step.type === "descend") this.#path.push(step.node, 2 * step.node + Number(step.skip >= step.left));
    else if (step.type === "climb") this.#path.push(step.node, step.node >> 1);
    else if (step.type === "place" || step.type === "count") {
      this.#placed.push(step);
      strikeOut(this.#free, this.#free.length / 2 + step.item);
    } else this.#path = [];
  }

  picture(): Picture {
    const [stock, { size }, leaves] = [this.#stock, this.#stock, this.#free.length / 2];
    const row = (this.#hasTree ? Math.log2(leaves) * LEVEL_HEIGHT : 0) + 48;
    const places = new Places(size, row + 18, Math.max(336, size * LEAF_PITCH));
    const spots = range(size).map((place) => {
      const [cx, cy] = places.pointOf(place);
      return shape("ellipse", { cx, cy: cy + 20, rx: 20, ry: 4, fill: paint("line") });
    });
    const dwarfs = range(size).map((item) => {
      const place = this.#placed.findIndex((placed) => placed.item === item);
      const look =
        place < 0
          ? { isSmall: true, isMarked: this.#path.includes(leaves + item) }
          : { note: `${this.#placed[place].digit}·${size - 1 - place}!` };
      return dwarf(String(item), place < 0 ? [leafX(item, size), row] : places.pointOf(place), stock, item, look);
    });
    return {
      box: [-places.width / 2 - 2, 0, places.width + 4, row + 20 + places.height],
      shapes: present([this.#hasTree && drawTree(this.#free, size, this.#path), ...spots, ...dwarfs]),
    };
  }
}
