import { paint, resolvePaint, type Theme } from "./palette.ts";
import { type Attributes, attributeText, coordinates, type Picture, type Shape, shape } from "./shapes.ts";

/** Characters that XML can't hold even when escaped. */
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escapeMarkup(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What only a live board needs. */
const LIVE_ONLY = /^(?:key|role|tabindex|data-.*|aria-.*)$/;

function writeAttributes(attributes: Attributes, theme: Theme | undefined): string {
  let written = "";
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    const text = attributeText(value);
    written += ` ${name}="${escapeMarkup(theme ? resolvePaint(text, theme) : text)}"`;
  }
  return written;
}

function writeShape({ tag, attributes, children, at }: Shape, theme: Theme | undefined): string {
  const kept = Object.fromEntries(Object.entries(attributes).filter(([name]) => !LIVE_ONLY.test(name)));
  if (at) kept.transform = `translate(${coordinates(at)})`;
  const inside =
    typeof children === "string" ? escapeMarkup(children) : children.map((child) => writeShape(child, theme)).join("");
  return `<${tag}${writeAttributes(kept, theme)}${inside ? `>${inside}</${tag}>` : "/>"}`;
}

/**
 * Writes a picture as SVG. With a `theme` it is a file of its own, with a background and fixed
 * colours; without one it takes its colours and its font from the page around it.
 */
export function toSvg({ box, shapes }: Picture, title: string, theme?: Theme): string {
  const [x, y, width, height] = box;
  const standalone = theme && { xmlns: "http://www.w3.org/2000/svg", "font-family": "system-ui, sans-serif" };
  const root = { ...standalone, viewBox: box.map(attributeText).join(" "), width, height, role: "img" };
  const background = theme ? [shape("rect", { x, y, width, height, fill: paint("paper") })] : [];
  const content = [shape("title", {}, title), ...background, ...shapes].map((child) => writeShape(child, theme));
  return `<svg${writeAttributes(root, theme)}>${content.join("")}</svg>`;
}
