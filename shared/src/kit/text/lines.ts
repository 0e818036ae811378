import { InputError } from "../errors.ts";
import { lineAt } from "./decode.ts";

export interface Line {
  /** Counted from 1. */
  line: number;
  text: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f]/;
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060\u00ad]/g;
/** A comment that a spreadsheet quoted, a Markdown code fence, or Excel's hint of the separator. */
const SKIPPED = /^(?:"# |```|"?sep=.?"?$)/i;
const FAILED_FORMULA = /^#(?:N\/[AV]|NENÍ_K_DISPOZICI|[\p{Lu}_/0]+[!?])/u;

/** A spreadsheet's `#N/A` or `#DIV/0!` stands for a value, and must not vanish as a comment. */
export function isComment(text: string): boolean {
  return text[0] === "#" && !FAILED_FORMULA.test(text);
}

/** Evens out how editors save the same characters. */
function normalise(text: string): string {
  if (/^[\t\n\r -~]*$/.test(text)) return text;
  const control = CONTROL.exec(text);
  if (control) {
    const codePoint = `U+${control[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
    const line = lineAt(text, control.index);
    throw new InputError("malformed", { code: "control-character", params: { codePoint }, line });
  }
  return text.normalize("NFC").replace(INVISIBLE, "").replaceAll("\u2212", "-");
}

/** The trimmed lines of a text, without blank ones and comments. */
export function* linesOf(source: string): Generator<Line> {
  const text = normalise(source);
  const lineEnd = /\r\n?|\n|$/g;
  for (let line = 1, start = 0; start < text.length; line++, start = lineEnd.lastIndex) {
    const content = text.slice(start, lineEnd.exec(text)?.index).trim();
    if (content && !isComment(content) && !SKIPPED.test(content)) yield { line, text: content };
  }
}
