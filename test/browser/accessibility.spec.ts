import { catalogue } from "@domecek/shared/catalogue.ts";
import { axeViolations } from "@test/axe.ts";
import { expect, test } from "@test/browser.ts";
import { pagePaths } from "@test/built-site.ts";

/** The only rules whose outcome a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function violationsOn(page, theme: "light" | "dark") {
  const violations = await axeViolations(page, { rules: theme === "dark" ? COLOUR_RULES : undefined });
  return violations.map((violation) => `${theme}: ${violation}`);
}

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

test("axe sees a fault of the whole page, of a colour, in a shadow root and in a frame", async ({ page }) => {
  await page.setContent(`<html lang="en"><main><h1 style="color: #eee">Pale</h1>
    <div><template shadowrootmode="open"><button></button></template></div>
    <iframe title="Frame" srcdoc="<input>"></iframe></main></html>`);
  const rulesBroken = async (theme) => (await violationsOn(page, theme)).map((line) => line.split(": ")[1]).sort();
  expect(await rulesBroken("light")).toEqual(["button-name", "color-contrast", "document-title", "label"]);
  expect(await rulesBroken("dark")).toEqual(["color-contrast"]);
});

for (const path of [...pagePaths().filter((each) => !each.includes("/embed/")), "/cs/404.html", "/404.html"]) {
  test(`${path} has no axe violation and no sideways scroll at 360 px`, async ({ page }) => {
    await page.goto(path);
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll("main details.fold, main .revision")) fold.open = true;
    });
    const violations = [];
    for (const theme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme: theme });
      await page.evaluate((chosen) => document.documentElement.setAttribute("data-theme", chosen), theme);
      violations.push(...(await violationsOn(page, theme)));
    }
    expect(violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

for (const { id } of catalogue) {
  test(`the ${id} demo has no axe violation in any view`, async ({ page, demo }) => {
    await demo.open(id);
    expect((await demo.element.locator(".frame").boundingBox()).height).toBe(740);
    const violations = [];
    for (const view of ["Play", "Watch", "Edit"]) {
      await demo.button(view).click();
      await demo.ready();
      if (view === "Watch") for (const name of ["Next step", "Next step", "Code"]) await demo.button(name).click();
      for (const theme of ["light", "dark"]) {
        await demo.element.evaluate((element, chosen) => element.setAttribute("theme", chosen), theme);
        violations.push(...(await violationsOn(page, theme)));
      }
    }
    expect(violations).toEqual([]);
  });
}
