import type { Label } from "../../../kit/label.ts";
import { type Colour, paint } from "../../../kit/picture/palette.ts";
import { type Attributes, group, type Point, type Shape, shape, text } from "../../../kit/picture/shapes.ts";
import type { Stock } from "../stock.ts";

export interface DwarfLook {
  isMarked?: boolean;
  note?: string;
  /** A small dwarf has no name under it. */
  isSmall?: boolean;
  attributes?: Attributes;
}

const CLOTHES: [hat: Colour, coat: Colour][] = [
  ["accent", "accent-soft"],
  ["bad", "bad-soft"],
  ["good", "good-soft"],
  ["mark", "mark-soft"],
];

/** The same in both themes: painted from the palette, a face would vanish in the dark one. */
const FACE = { skin: "#fbe3c4", beard: "#ffffff", eyes: "#22211f" };

const NAME_WIDTH = 50;

export function shortName(label: Label): string {
  const letters = [...String(label).slice(0, 18)];
  return letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : letters.join("");
}

/** Squeezes a name that might touch its neighbour's. Capitals and digits are wider than other letters. */
function squeezed(name: string): Attributes {
  const width = [...name].reduce((sum, letter) => sum + (/\p{Ll}/u.test(letter) ? 7 : 10), 0);
  return width > NAME_WIDTH ? { textLength: NAME_WIDTH, lengthAdjust: "spacingAndGlyphs" } : {};
}

/** What a dwarf wears on its coat: a short label whole, or else its first letter. */
export function initialOf(label: Label): string {
  const letters = [...String(label)];
  return letters.length <= 3 ? String(label) : letters[0];
}

/** The later an item sorts, the taller its hat, so that the order shows whatever the labels are. */
export function dwarf(key: string, at: Point, { kinds }: Stock, kind: number, look: DwarfLook = {}): Shape {
  const { isMarked, note, isSmall, attributes } = look;
  const [hat, coat] = CLOTHES[kind % CLOTHES.length];
  const tip = -46 - (22 * kind) / Math.max(1, kinds.labels.length - 1);
  const [initial, name] = [initialOf(kinds.labels[kind]), shortName(kinds.labels[kind])];
  const outline = { stroke: paint(hat), "stroke-width": 1.5, "stroke-linejoin": "round" };
  const room = { x: -26, y: -70, width: 52, height: isSmall ? 94 : 108, rx: 9 };
  const figure = shape("g", { transform: isSmall ? "scale(0.56)" : undefined }, [
    isMarked && shape("rect", { key: "mark", ...room, fill: paint("mark-soft"), stroke: paint("mark") }),
    shape("path", { d: "M-13,19h9M4,19h9", stroke: paint("muted"), "stroke-width": 5, "stroke-linecap": "round" }),
    shape("path", { d: "M-19,16q0,-34 19,-34t19,34z", fill: paint(coat), ...outline }),
    shape("circle", { cy: -25, r: 11, fill: FACE.skin, stroke: paint("guide") }),
    shape("path", {
      d: "M-11,-24q11,6 22,0q0,11 -11,17q-11,-6 -11,-17z",
      fill: FACE.beard,
      stroke: paint("guide"),
    }),
    shape("path", { d: "M-4,-26h0M4,-26h0", stroke: FACE.eyes, "stroke-width": 2.6, "stroke-linecap": "round" }),
    shape("path", { d: `M-13,-31L2,${Math.round(tip)}L13,-31z`, fill: paint(hat), ...outline }),
    text(initial, [0, 5], isSmall ? 19 : 15, "ink", { "font-weight": 700 }),
  ]);
  const hasName = !isSmall && name !== initial;
  const labels = [
    hasName && text(name, [0, 30], 12, "ink", squeezed(name)),
    note !== undefined && text(note, [0, hasName ? 45 : isSmall ? 22 : 32], 12, "muted"),
  ];
  // The button lies over the texts, so that its spoken name needn't repeat them all.
  const handle =
    attributes &&
    shape("g", { key: "handle", ...attributes }, [shape("rect", { class: "halo", ...room, fill: "transparent" })]);
  return group(key, at, [figure, ...labels, handle]);
}

/** Keys that stay with the dwarfs as they change places: a kind, and which of its copies. */
export function keysOf(line: readonly number[]): string[] {
  const seen: number[] = [];
  return line.map((kind) => {
    seen[kind] = (seen[kind] ?? 0) + 1;
    return `${kind}.${seen[kind]}`;
  });
}
