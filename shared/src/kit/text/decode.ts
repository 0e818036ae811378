import { InputError } from "../errors.ts";

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** ZIP (xlsx, ods, docx), the older Office container, and PDF. */
const DOCUMENT_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
  [0x25, 0x50, 0x44, 0x46],
];

/**
 * Reads UTF-8, or UTF-16 with a byte order mark. Other bytes are refused, unless the caller names
 * the `legacyEncoding` to try.
 */
export function decodeText(bytes: Uint8Array, legacyEncoding?: string): string {
  const isDocument = DOCUMENT_SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte));
  const encoding = encodingOf(bytes);
  if (isDocument || (encoding === "utf-8" && (bytes[0] === 0 || bytes[1] === 0))) {
    throw new InputError("malformed", { code: "not-text", params: {} });
  }
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    if (legacyEncoding && encoding === "utf-8") return new TextDecoder(legacyEncoding).decode(bytes);
    const lenient = new TextDecoder(encoding).decode(bytes);
    throw new InputError("malformed", {
      code: "not-utf8",
      params: {},
      line: lineAt(lenient, lenient.indexOf("\ufffd")),
    });
  }
}

/** The line, counted from 1, on which an offset of the text lies. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    if (text[index] === "\n" || (text[index] === "\r" && text[index + 1] !== "\n")) line++;
  }
  return line;
}
