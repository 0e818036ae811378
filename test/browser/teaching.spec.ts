// What every write-up owes its reader.
import { catalogue } from "@domecek/shared/catalogue.ts";
import { LANGUAGES } from "@domecek/shared/kit/language.ts";
import { expect, PHONE, test } from "@test/browser.ts";
import { documentAt } from "@test/built-site.ts";

const LONGEST_PARAGRAPH = 95;
const LONGEST_CORE = 2000;

/** A formula counts as one word. */
function wordsIn(element) {
  const copy = element.cloneNode(true);
  for (const formula of copy.querySelectorAll(".katex")) formula.replaceWith("x");
  return copy.textContent.trim().split(/\s+/).length;
}

function outlineOf(article) {
  const all = (selector) => [...article.querySelectorAll(selector)];
  return {
    terms: all("a.term")
      .map((link) => link.getAttribute("href").split("#")[1])
      .sort(),
    answers: all(".choice[data-right]").map((choice) => choice.dataset.value),
    counts: [".exercise", "live-figure", ".proof", "python-listing"].map((selector) => all(selector).length),
  };
}

for (const { id } of catalogue) {
  const articleIn = (language) => documentAt(`/${language}/problems/${id}/`).querySelector(".sl-markdown-content");

  test(`${id} has the same parts in every language: questions, moving figures, exercises and terms`, () => {
    const articles = LANGUAGES.map(articleIn);
    const [outline, ...others] = articles.map(outlineOf);
    for (const other of others) expect(other).toEqual(outline);
    expect(outline.terms).toEqual([...new Set(outline.terms)]);
    const article = articles[LANGUAGES.indexOf("en")];
    const least = { "a.term": 5, ".question": 4, "live-figure": 2, ".exercise": 8, ".exercise python-listing": 1 };
    for (const [selector, count] of Object.entries({ ...least, "#original": 1, 'li > a[href^="https:"]': 1 }))
      expect(article.querySelectorAll(selector).length, selector).toBeGreaterThanOrEqual(count);
  });

  test(`${id} has a short core and short paragraphs`, () => {
    for (const language of LANGUAGES) {
      const paragraphs = [...articleIn(language).querySelectorAll("p, li")].filter((each) => !each.querySelector("p"));
      const long = paragraphs.filter((each) => wordsIn(each) > LONGEST_PARAGRAPH);
      expect(long.map((each) => `${language}: ${each.textContent.slice(0, 60)}`)).toEqual([]);
      const core = paragraphs.filter((each) => !each.closest("details, .question, .exercise, .practice, .credit"));
      expect(core.reduce((sum, each) => sum + wordsIn(each), 0)).toBeLessThanOrEqual(LONGEST_CORE);
    }
  });

  test(`in ${id}, each method can be followed by predicting its steps`, async ({ demo }) => {
    const { example, methods } = catalogue.find((problem) => problem.id === id);
    await demo.open(id, { input: JSON.stringify(example), view: "watch" });
    await demo.button("Predict the next step").click();
    const choices = demo.element.locator(".prediction button");
    const slider = demo.element.getByRole("slider", { name: "Step" });
    for (const method of methods) {
      await demo.choose("Method", method);
      await expect(slider).not.toHaveAttribute("max", "0");
      const length = Math.min(4, Number(await slider.getAttribute("max")));
      for (let step = 0; step < length; step++) {
        const sentences = await choices.allTextContents();
        expect(sentences.join()).not.toMatch(/undefined|NaN/);
        for (const [index, sentence] of sentences.entries()) {
          await choices.nth(index).click();
          if ((await slider.inputValue()) === String(step)) {
            await expect(choices.nth(index)).toBeDisabled();
            continue;
          }
          await expect(demo.status).toHaveText(sentence);
          break;
        }
        await expect(slider).toHaveValue(String(step + 1));
      }
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a typed answer gets its own sentence, and the choices come on request", async ({ page }) => {
    await page.goto("/en/problems/gcd/");
    const question = page.locator("checked-question:defined").first();
    const replies = { "": "Type a whole number.", 72: "least common multiple", " 12": "Right.", 5: "Try again." };
    for (const typed of ["", "72", " 12", "5"]) {
      await question.getByRole("textbox").fill(typed);
      await expect(question.getByRole("status")).toBeEmpty();
      await question.getByRole("button", { name: "Check" }).tap();
      await expect(question.getByRole("status")).toContainText(replies[typed]);
    }
    await expect(question.locator("summary:visible")).toHaveCount(0);
    await question.getByRole("button", { name: "Show me some choices" }).tap();
    await question.locator("summary", { hasText: "12" }).tap();
    await expect(question.locator(".reply:visible")).toContainText("Right.");
  });

  test("a term leads to its definition, and an old anchor opens the fold that it now names", async ({ page }) => {
    await page.goto("/en/problems/gcd/#in-your-own-program");
    await expect(page.getByText("The API answers anyone")).toBeVisible();
    await page.locator("a.term", { hasText: "invariant" }).tap();
    await expect(page.locator(":target dd").first()).toBeInViewport();
    await expect(page.locator(":target dt")).toHaveText("invariant");
  });
});
