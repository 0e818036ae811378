import { type Picture, type Point, target } from "@domecek/shared/kit/picture/shapes.ts";
import { dwarf, keysOf, Places } from "@domecek/shared/problems/permutation/picture/dwarf.ts";
import { HEADING_HEIGHT, termsOf, underHeading } from "@domecek/shared/problems/permutation/picture/solution.ts";
import type { Drag, Scene, Status } from "../frame/widget.ts";
import { type DwarfHost, written } from "./days.ts";
import { type LineUp, lineUpOf, moved } from "./game.ts";

/** A line-up that is rearranged by dragging, by two taps, or by the arrow keys. */
export abstract class LineScene<Host extends DwarfHost> implements Scene {
  protected readonly host: Host;
  /** A place that a hint or a fault points to. */
  protected marked: number | undefined;
  #chosen: number | undefined;
  #dragged: { from: number; point: Point } | undefined;

  constructor(host: Host) {
    this.host = host;
  }

  protected abstract get lineUp(): LineUp;
  protected abstract move(from: number, to: number): void;
  protected abstract sentence(): Status;

  protected dayOf(rank: bigint): string {
    return written(rank + this.lineUp.question.base, this.host.language);
  }

  protected nameOf(kind: number): string {
    return String(this.lineUp.question.stock.kinds.labels[kind]);
  }

  get #places(): Places {
    return new Places(this.lineUp.line.length, HEADING_HEIGHT);
  }

  #placeOf(id: string): number {
    return keysOf(this.lineUp.line).indexOf(id);
  }

  tap(id: string | undefined): void {
    const [chosen, place] = [this.#chosen, id === undefined ? undefined : this.#placeOf(id)];
    this.#chosen = chosen === undefined ? place : undefined;
    if (chosen !== undefined && place !== undefined && place !== chosen) this.move(chosen, place);
  }

  drag({ phase, target: id, from: grip, to: pointer }: Drag): void {
    const from = this.#placeOf(id);
    const [x, y] = this.#places.pointOf(from);
    const point: Point = [x + pointer[0] - grip[0], y + pointer[1] - grip[1]];
    [this.#chosen, this.#dragged] = [undefined, phase === "move" ? { from, point } : undefined];
    const to = this.#places.nearest(point);
    if (phase === "end" && to !== from) this.move(from, to);
  }

  key(key: string): boolean {
    const [from, stride] = [this.#chosen, ["ArrowLeft", "", "ArrowRight"].indexOf(key) - 1];
    if (from === undefined || Math.abs(stride) !== 1) return false;
    if (this.lineUp.line[from + stride] !== undefined) {
      this.move(from, from + stride);
      this.#chosen = from + stride;
    }
    return true;
  }

  protected letGo(): void {
    [this.#chosen, this.marked] = [undefined, undefined];
  }

  status(): Status {
    const kind = this.lineUp.line[this.#chosen ?? -1];
    return kind === undefined ? this.sentence() : this.host.messages.play.chosen(this.nameOf(kind));
  }

  picture(): Picture {
    const [{ messages, mayHelp, language }, places, dragged] = [this.host, this.#places, this.#dragged];
    const { question, line: resting } = this.lineUp;
    // During a drag the others make room, and the day already follows.
    const [from, to] = dragged ? [dragged.from, places.nearest(dragged.point)] : [0, 0];
    const { line, rank } = dragged ? lineUpOf(question, moved(resting, from, to)) : this.lineUp;
    const [keys, terms] = [moved(keysOf(resting), from, to), mayHelp ? termsOf(question.stock, line) : []];
    const dwarfs = line.map((kind, place) => {
      const held = place === to ? dragged?.point : undefined;
      return dwarf(keys[place], held ?? places.pointOf(place), question.stock, kind, {
        isMarked: held !== undefined || place === (this.#chosen ?? this.marked),
        note: terms[place],
        attributes: target(keys[place], messages.play.dwarf(this.nameOf(kind), place + 1), true),
      });
    });
    const count = messages.play.outOf(written(question.ranking.count, language));
    return underHeading(places, messages.play.heading(this.dayOf(rank)), count, dwarfs);
  }
}
