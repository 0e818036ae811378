import type { Picture } from "@domecek/shared/kit/picture/shapes.ts";
import type { View } from "../view.ts";

export const EMPTY_PICTURE: Picture = { box: [0, 0, 1, 1], shapes: [] };

/** A view with nothing to draw, and a sentence that says why. */
export function noticeView(text: string): View {
  return { picture: () => EMPTY_PICTURE, status: () => text, settings: () => ({}) };
}
