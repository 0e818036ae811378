// Runs axe in a page. Its script is large, so each frame gets it once, however often the page is looked at.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** Unless told otherwise, axe skips a frame whose origin is not the page's. */
const SCRIPT = `${readFileSync("node_modules/axe-core/axe.min.js", "utf8")}
axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] });`;

/** One line for each of a broken rule's first elements. Without `rules`, all of axe's default rules count. */
export async function axeViolations(page: Page, { within = "html", rules = undefined } = {}): Promise<string[]> {
  for (const frame of page.frames()) if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(SCRIPT);
  return page.evaluate(
    async ([selector, runOnly]) => {
      const { violations } = await window.axe.run(selector, { runOnly, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    },
    [within, rules],
  );
}
