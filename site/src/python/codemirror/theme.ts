import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { paint } from "@domecek/shared/kit/picture/palette.ts";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: paint("accent"), fontWeight: "600" },
  { tag: [tags.number, tags.bool, tags.null], color: paint("mark") },
  { tag: tags.string, color: paint("good") },
  { tag: tags.comment, color: paint("muted"), fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

/** The measures are those of the stand-in in styles/code.css, so that nothing jumps when CodeMirror arrives. */
const layout = EditorView.theme({
  "&": { maxHeight: "var(--py-most)", color: paint("ink") },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { overflow: "auto", font: "var(--py-code-font)" },
  ".cm-content": { minHeight: "var(--py-least)", padding: "8px 0", caretColor: paint("ink") },
  ".cm-line": { padding: "0 4px 0 calc(8px + var(--hang))", textIndent: "calc(-1 * var(--hang))" },
  ".cm-gutters": { border: "none", background: paint("surface"), color: paint("muted") },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "var(--py-gutter)", padding: "0 6px 0 0" },
  "&.cm-focused .cm-matchingBracket": { background: paint("accent-soft") },
  "&.cm-focused .cm-nonmatchingBracket": { background: paint("bad-soft") },
});

export const theme: Extension = [syntaxHighlighting(colours), layout];
