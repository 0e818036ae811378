/** The site is built once and served from anywhere, so its examples learn the real address here. */
export function useOwnOriginInExamples(builtFor: string): void {
  if (builtFor === location.origin) return;
  for (const block of document.querySelectorAll(".expressive-code")) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (text.nodeValue?.includes(builtFor)) text.nodeValue = text.nodeValue.replaceAll(builtFor, location.origin);
    }
    const copy = block.querySelector<HTMLElement>("[data-code]");
    if (copy) copy.dataset.code = copy.dataset.code?.replaceAll(builtFor, location.origin);
  }
}
