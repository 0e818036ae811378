import type { Element, Root } from "hast";

/** Czech and Slovenian typesetting doesn't end a line with a one-letter word. */
const ONE_LETTER_WORD = /(?<=^|[\s(„»])([aiouksvzh]) /gi;

function hasClass({ properties: { className } }: Element, name: string): boolean {
  return Array.isArray(className) && className.includes(name);
}

function polish(parent: Root | Element, bindsShortWords: boolean): void {
  for (const node of parent.children) {
    if (node.type === "text" && bindsShortWords) node.value = node.value.replace(ONE_LETTER_WORD, "$1\u00a0");
    if (!("children" in node)) continue;
    if (node.type === "element") {
      // A wide formula or table scrolls, which the keyboard must be able to do too.
      if (hasClass(node, "katex-display") || node.tagName === "table") node.properties.tabIndex = 0;
      // Search would otherwise index the TeX source.
      if (hasClass(node, "katex")) node.properties.dataPagefindIgnore = "";
      if (hasClass(node, "katex") || /^(?:code|pre|h\d)$/.test(node.tagName)) continue;
    }
    polish(node, bindsShortWords);
  }
}

/** A rehype plugin for the typesetting that Markdown can't express. */
export function polishArticle(): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => polish(tree, /[\\/]docs[\\/](?:cs|sl)[\\/]/.test(path));
}
