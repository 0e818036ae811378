import { html, type TemplateResult } from "lit/html.js";

/** A line of a replay's caption. */
export function captionLine(name: string, value: string | number): TemplateResult {
  return html`<div><b>${name}:</b> ${value}</div>`;
}

/** Of a long list of moves, the end. */
export function lastMoves(moves: readonly string[]): string {
  return `${moves.length > 14 ? "… " : ""}${moves.slice(-14).join(" ")}`;
}
