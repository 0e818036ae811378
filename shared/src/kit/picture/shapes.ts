import { type Colour, paint } from "./palette.ts";

export type Point = [x: number, y: number];

export type Attributes = Record<string, string | number | undefined>;

/**
 * One SVG element. Two attributes are special: `key` keeps the element the same from one picture
 * to the next, and `at` (see `group`) lets it glide there.
 */
export interface Shape {
  tag: string;
  attributes: Attributes;
  children: Shape[] | string;
  at?: Point;
}

export interface Picture {
  /** The part of the plane in view. */
  box: [x: number, y: number, width: number, height: number];
  shapes: Shape[];
}

type Children = readonly (Shape | false | undefined)[];

export function present(children: Children): Shape[] {
  return children.filter((child): child is Shape => Boolean(child));
}

export function shape(tag: string, attributes: Attributes = {}, children: Children | string = []): Shape {
  return { tag, attributes, children: typeof children === "string" ? children : present(children) };
}

/** A keyed group with its origin at a point. In a demo it glides when that point changes. */
export function group(key: string, at: Point, children: Children, attributes: Attributes = {}): Shape {
  return { ...shape("g", { key, ...attributes }, children), at };
}

/** Text centred on a point. */
export function text(
  content: string | number | bigint,
  [x, y]: Point,
  size: number,
  colour: Colour = "ink",
  attributes: Attributes = {},
): Shape {
  const placed = { x, y, dy: "0.35em", "font-size": size, "text-anchor": "middle", fill: paint(colour) };
  return shape("text", { ...placed, ...attributes }, String(content));
}

/**
 * Makes a shape a button of the demo's board: it takes focus, and its gestures reach the scene
 * under the name `id`. A `draggable` one keeps the page from scrolling under the finger.
 */
export function target(id: string, name: string, draggable = false): Attributes {
  return { "data-target": id, "data-draggable": draggable ? "" : undefined, role: "button", "aria-label": name };
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** An attribute's value as SVG gets it. */
export function attributeText(value: string | number): string {
  return String(typeof value === "number" ? rounded(value) : value);
}

/** Points as they stand in a path or a polygon. */
export function coordinates(...points: readonly Point[]): string {
  return points.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join(" ");
}
