import { globSync, readFileSync } from "node:fs";
import { parseHTML } from "linkedom";

export const SITE = "dist/site";

/** The path of every page that has an address of its own, such as `/cs/problems/nim/`. */
export function pagePaths() {
  return globSync("{cs,sl,en}/**/index.html", { cwd: SITE })
    .map((file) => `/${file.replace("index.html", "")}`)
    .sort();
}

export function documentAt(path: string) {
  return parseHTML(readFileSync(`${SITE}${path}index.html`, "utf8")).document;
}

export function textsOf(document, selector: string) {
  return [...document.querySelectorAll(selector)].map((element) => element.textContent);
}
