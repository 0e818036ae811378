import type { Element, Root, RootContent } from "hast";

/** Czech and Slovenian typesetting doesn't end a line with a one-letter word. */
const ONE_LETTER_WORD = /(?<=^|[\s(„»])([aiouksvzh]) /gi;

function hasClass({ properties: { className } }: Element, name: string): boolean {
  return Array.isArray(className) && className.includes(name);
}

function lastElement(parent: Element | undefined): Element | undefined {
  return parent?.children.findLast((child) => child.type === "element");
}

/** A line may break after any formula. Moved into the formula's last box, a full stop or an ending can't be left behind. */
function attachPunctuation(formula: Element, next: RootContent | undefined): void {
  const lastBox = lastElement(lastElement(formula));
  const value = next?.type === "text" && /^(?:-\p{L}+[.,;:?!)]*|[.,;:?!)]+)/u.exec(next.value)?.[0];
  if (!value || !lastBox) return;
  next.value = next.value.slice(value.length);
  lastBox.children.push({
    type: "element",
    tagName: "span",
    properties: { className: ["prose"] },
    children: [{ type: "text", value }],
  });
}

function polish(parent: Root | Element, bindsShortWords: boolean): void {
  for (const [index, node] of parent.children.entries()) {
    if (node.type === "text" && bindsShortWords) node.value = node.value.replace(ONE_LETTER_WORD, "$1\u00a0");
    if (!("children" in node)) continue;
    if (node.type === "element") {
      // A wide formula or table scrolls, which the keyboard must be able to do too.
      if (hasClass(node, "katex-display") || node.tagName === "table") node.properties.tabIndex = 0;
      // Search would otherwise index the TeX source.
      if (hasClass(node, "katex")) {
        node.properties.dataPagefindIgnore = "";
        attachPunctuation(node, parent.children[index + 1]);
      }
      if (hasClass(node, "katex") || /^(?:code|pre|h\d)$/.test(node.tagName)) continue;
    }
    polish(node, bindsShortWords);
  }
}

/** A rehype plugin for the typesetting that Markdown can't express. */
export function polishArticle(): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => polish(tree, /[\\/]docs[\\/](?:cs|sl)[\\/]/.test(path));
}
