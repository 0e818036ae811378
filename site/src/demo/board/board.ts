import type { Picture, Point } from "@domecek/shared/kit/picture/shapes.ts";
import type { CellGrid, Scene } from "../widget.ts";
import { Keyboard } from "./keyboard.ts";
import { patch } from "./patch.ts";
import { followPointer } from "./pointer.ts";
import { Rulers } from "./rulers.ts";

/** Below this many pixels a unit, labels are hard to read and targets hard to hit. */
const LEAST_COMFORTABLE_SCALE = 0.6;
/** In pixels. A finger misses cells under the first, so the board then zooms to the second. */
const LEAST_FINGER_CELL = 28;
const FINGER_CELL = 36;
const MOST_ZOOM = 12;

function divOf(className: string): HTMLDivElement {
  return Object.assign(document.createElement("div"), { className });
}

/** The live SVG, in a viewport that scrolls when it is zoomed. */
export class Board {
  readonly element = divOf("viewport");
  readonly #scroller = divOf("board");
  readonly #svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  readonly #rulers = new Rulers(this.#svg);
  readonly #keyboard: Keyboard;
  readonly #redraw: () => void;
  #box: Picture["box"] = [0, 0, 1, 1];
  #cells: CellGrid | undefined;
  /** The focus and the view's width at the last drawing. A change in either can hide the focus. */
  #sight = "";
  /** The reader's own choice. It holds only for the board that it was made on. */
  #chosenZoom: number | undefined;
  #zoom = 1;
  #isOffered = false;

  constructor(title: string, scene: () => Scene, redraw: () => void) {
    this.#redraw = redraw;
    this.#svg.setAttribute("role", "group");
    this.#svg.setAttribute("aria-label", title);
    this.#scroller.append(this.#svg);
    this.element.append(this.#scroller, this.#rulers.element);
    const tap: Scene["tap"] = (target, point) => this.#zoomsInOn(point) || scene().tap?.(target, point);
    followPointer(this.#svg, { tap, drag: (drag) => scene().drag?.(drag) }, redraw);
    this.#keyboard = new Keyboard(this.#svg, scene, redraw);
    this.#scroller.addEventListener("scroll", () => this.#drawRulers());
    new ResizeObserver(redraw).observe(this.#scroller);
  }

  get offersZoom(): boolean {
    return this.#isOffered;
  }

  /** Pixels a unit, with the whole board in view. */
  get #fittingScale(): number {
    const [, , width, height] = this.#box;
    return Math.min(this.#scroller.offsetWidth / width, this.#scroller.offsetHeight / height) || Infinity;
  }

  /** The zoom that a finger needs on this board: 1 unless its cells are too small. */
  get #fingerZoom(): number {
    const pixels = (this.#cells?.side ?? Infinity) * this.#fittingScale;
    const isNeeded = pixels < LEAST_FINGER_CELL && matchMedia("(pointer: coarse)").matches;
    return isNeeded ? Math.min(MOST_ZOOM, FINGER_CELL / pixels) : 1;
  }

  /** On a board that the reader has zoomed out of a finger's reach, a tap comes closer and makes no move. */
  #zoomsInOn(point: Point | undefined): boolean {
    if (!point || this.#zoom * FINGER_CELL >= this.#fingerZoom * LEAST_FINGER_CELL) return false;
    this.#chosenZoom = undefined;
    this.#setZoom(this.#fingerZoom, point);
    return true;
  }

  #middleOfView(): Point {
    const { x, y, width, height } = this.#scroller.getBoundingClientRect();
    const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(this.#svg.getScreenCTM()?.inverse());
    return [middle.x, middle.y];
  }

  /** Scrolls a point to the middle, unless it is at least `margin` pixels inside the view already. */
  #reveal([x, y]: Point, margin: number): void {
    const room = this.#scroller.getBoundingClientRect();
    const onScreen = new DOMPoint(x, y).matrixTransform(this.#svg.getScreenCTM() ?? undefined);
    const right = onScreen.x - room.x - room.width / 2;
    const down = onScreen.y - room.y - room.height / 2;
    const isInside = Math.abs(right) < room.width / 2 - margin && Math.abs(down) < room.height / 2 - margin;
    if (!isInside) this.#scroller.scrollBy(right, down);
  }

  #setZoom(zoom: number, about: Point): void {
    const [, , width, height] = this.#box;
    const scale = zoom * this.#fittingScale;
    this.#zoom = zoom;
    this.#svg.style.width = zoom > 1 ? `max(100%, ${width * scale}px)` : "";
    this.#svg.style.height = zoom > 1 ? `max(100%, ${height * scale}px)` : "";
    this.#reveal(about, Infinity);
  }

  #drawRulers(): void {
    this.#rulers.draw(this.#zoom > 1 ? this.#cells : undefined);
  }

  zoomBy(factor: number): void {
    this.#chosenZoom = Math.min(MOST_ZOOM, Math.max(1, Math.round(this.#zoom * factor * 100) / 100));
    this.#setZoom(this.#chosenZoom, this.#middleOfView());
  }

  /** Moves the keyboard's focus to the board, and tells whether it has anything to focus. */
  focusTarget(): boolean {
    return this.#keyboard.focusTarget();
  }

  draw({ box, shapes }: Picture, cells: CellGrid | undefined): void {
    const isAnotherBoard = String(box) !== String(this.#box);
    const sight = `${cells?.focus} ${this.#scroller.offsetWidth}`;
    const hasSightChanged = sight !== this.#sight;
    this.#sight = sight;
    this.#box = box;
    this.#cells = cells;
    this.#svg.setAttribute("viewBox", box.join(" "));
    this.#keyboard.keepingFocus(() => patch(this.#svg, shapes));

    if (isAnotherBoard) this.#chosenZoom = undefined;
    const zoom = this.#chosenZoom ?? this.#fingerZoom;
    const [x, y, width, height] = box;
    const middle = isAnotherBoard || this.#zoom === 1 ? undefined : this.#middleOfView();
    if (isAnotherBoard || zoom !== this.#zoom)
      this.#setZoom(zoom, cells?.focus ?? middle ?? [x + width / 2, y + height / 2]);
    else if (hasSightChanged && cells?.focus) this.#reveal(cells.focus, FINGER_CELL);
    this.#drawRulers();

    // The buttons take a gutter, which shrinks the board, so once offered they stay for as long as it does.
    const isCramped = zoom > 1 || this.#fittingScale < LEAST_COMFORTABLE_SCALE;
    const isOffered = isCramped || (this.#isOffered && !isAnotherBoard);
    if (isOffered !== this.#isOffered) this.#redraw();
    this.#isOffered = isOffered;
  }
}
