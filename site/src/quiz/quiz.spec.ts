import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byDifficulty } from "@domecek/shared/catalogue.ts";
import { paint, resolvePaint } from "@domecek/shared/kit/picture/palette.ts";
import { axeViolations } from "@test/axe.ts";
import { expect, JOURNEY, PHONE, test } from "@test/browser.ts";
import { folderWith } from "@test/folder.ts";
import { API } from "@test/network.ts";
import { PracticeDriver } from "@test/practice.ts";
import { strToU8, zipSync } from "fflate";

const PAGE = "/en/guides/teachers/";
const SMALL = "?quiz=euler-trail.1,gcd.1&variants=3&seed=abcdefgh";
const MARKED_MOVE = `svg :is(circle, text)[fill="${resolvePaint(paint("mark"), "light")}"]`;

const status = (page) => page.locator(".quiz [role=status]");
const button = (page, name: string) => page.locator(".quiz").getByRole("button", { name, exact: true });
const tick = (page, name: string) => page.getByRole("checkbox", { name, exact: true });
const ready = (page) => expect(page.locator(".quiz-key")).toBeAttached();

async function contentOf(page) {
  await ready(page);
  return (await page.locator(".quiz-preview").innerHTML()).replace(/<!--.*?-->/g, "");
}

/** With the browser's own headers and footers switched on, as they are in its print dialog. */
async function printedPages(page) {
  const input = await page.pdf({ format: "A4", displayHeaderFooter: true });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
}

/** What a teacher would type into the checker, from the key's English. */
function typed(problem: string, said: string) {
  const numbers = said.match(/\d+/g);
  if (problem === "nim") return numbers.length === 1 ? `0 ${numbers[0]}` : numbers.join(" ");
  if (problem === "matches" || problem === "tic-tac-toe") return numbers.join(" ");
  return problem === "point-in-polygon" ? said.match(/[a-z]+/g).join("\n") : said;
}

/** The key as it is shown: for each task its variants, each with the task that its link names. */
async function keyOf(page) {
  const entries = await page.locator(".quiz-entry").evaluateAll((all) =>
    all.map((entry) =>
      [...entry.querySelectorAll(".quiz-solution")].map((cell) => ({
        link: cell.querySelector("a").href,
        said: [...cell.querySelectorAll("p > span")].map((span) => span.textContent),
      })),
    ),
  );
  return entries.map((cells) =>
    cells.map(({ link, said }) => {
      const { pathname, searchParams } = new URL(link);
      const { level, version, seed, kind } = Object.fromEntries(searchParams);
      const problem = pathname.split("/")[3];
      const task = { level: Number(level), version: Number(version), seed, kind };
      return { problem, task, answers: said.map((each) => typed(problem, each)) };
    }),
  );
}

test("every problem's key passes the API's grade in its own variant, and in no other", async ({ page, request }) => {
  await page.goto(`${PAGE}${SMALL}`);
  await ready(page);
  await expect(page.locator(".ticks tbody th")).toHaveText(byDifficulty.map(({ messages }) => messages.en.title));
  const boxes = await page.getByRole("checkbox").all();
  for (const box of boxes) await box.check();
  await expect(page.locator(".quiz-entry")).toHaveCount(boxes.length);

  for (const [place, variants] of (await keyOf(page)).entries()) {
    expect(new Set(variants.map(({ task }) => task.kind)).size).toBe(1);
    for (const [index, { problem, task }] of variants.entries()) {
      const passes = async (answer) =>
        (await (await request.post(`/api/v1/${problem}/grade`, { data: { task, answer } })).json()).passed;
      for (const [other, { answers }] of variants.entries()) {
        expect(answers).not.toEqual([]);
        for (const answer of answers) expect(await passes(answer), `${problem}: ${answer}`).toBe(other === index);
      }

      // The sheet shows the task that was graded, and not its solution.
      const { input, text } = await (await request.get(`/api/v1/${problem}/task`, { params: task })).json();
      const shown = page.locator(".quiz-variant").nth(index).locator(".quiz-task").nth(place);
      const words = (await shown.locator("p").allTextContents()).join(" ").replaceAll("−", "-");
      if (["gcd", "matches", "point-in-polygon"].includes(problem)) {
        const numbers = [input.numbers, input.piles, input.polygon, input.points].flat(2).filter(Boolean);
        expect(words.match(/-?\d+/g)).toEqual(expect.arrayContaining(numbers.map(String)));
      }
      if (problem === "point-in-polygon") await expect(shown.locator("circle")).toHaveCount(0);
      else if (problem === "nim" || problem === "matches") {
        const solved = page.locator(".quiz-entry").nth(place).locator(".quiz-solution").nth(index);
        await expect(solved.locator(MARKED_MOVE)).not.toHaveCount(0);
        await expect(shown.locator(MARKED_MOVE)).toHaveCount(0);
      } else {
        const params = { input: text, solution: false };
        const unsolved = await (await request.get(`/api/v1/${problem}/picture.svg`, { params })).text();
        const isSame = (svg, markup) =>
          svg.isEqualNode(document.createRange().createContextualFragment(markup).firstChild);
        expect(await shown.locator("svg").evaluate(isSame, unsolved), problem).toBe(true);
      }
    }
  }
});

test("where the key says that no other move is right, the API passes no other", async ({ page, request }) => {
  await page.goto(`${PAGE}?quiz=nim.2&variants=2&seed=abcdefgh`);
  await expect(page.locator(".quiz-entry > p")).toHaveText("No other answer is right.");
  for (const { task, answers } of (await keyOf(page))[0]) {
    const passing = [];
    for (let heap = 0; heap < 3; heap++) {
      for (let take = 1; take < 30; take++) {
        const reply = await request.post("/api/v1/nim/grade", { data: { task, answer: `${heap} ${take}` } });
        if ((await reply.json()).passed) passing.push(`${heap} ${take}`);
      }
    }
    expect(answers).toEqual(passing);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 }, permissions: ["clipboard-read", "clipboard-write"] });

  test("hasty changes give the quiz that its link reproduces, and the API is not asked", JOURNEY, async ({ page }) => {
    const asked = [];
    page.on("request", (request) => API.test(request.url()) && asked.push(request.url()));
    await page.goto(PAGE);
    await expect(status(page)).toHaveText("Tick at least one problem.");
    await page.evaluate(() => {
      window.printed = [];
      window.print = () => window.printed.push(document.querySelectorAll(".quiz-task").length);
    });
    await page.getByLabel("Variants").selectOption("6");
    for (const name of ["Chain puzzle: Level 1", "NIM: Level 2", "Chain puzzle: Level 1"]) await tick(page, name).tap();
    await button(page, "Another quiz").tap();
    await page.getByLabel("Variants").selectOption("3");
    await page.getByLabel("Heading").pressSequentially("<b>1.A</b> & č");
    await tick(page, "Euler trail: Level 1").tap();
    await button(page, "Print").tap();
    await expect.poll(() => page.evaluate(() => window.printed)).toEqual([6]);
    await expect(page.locator(".quiz-sheet h3").first()).toHaveText("<b>1.A</b> & č Variant A");

    const made = await contentOf(page);
    await button(page, "Copy the link").tap();
    await expect(status(page)).toContainText("copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
    await page.reload();
    expect(await contentOf(page)).toBe(made);
    const key = await keyOf(page);
    await button(page, "Another quiz").tap();
    await ready(page);
    expect(await keyOf(page)).not.toEqual(key);
    expect(asked).toEqual([]);
  });

  test("a whole quiz fits the screen and has no axe violation, in the dark theme too", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`/sl/guides/teachers/?quiz=${byDifficulty.map(({ id }) => `${id}.1`)}&variants=1&seed=abcdefgh`);
    await ready(page);
    expect(await axeViolations(page, { within: ".quiz" })).toEqual([]);
    const overflow = (element) => element.scrollWidth - element.clientWidth;
    for (const selector of ["html", ".quiz-preview"]) expect(await page.locator(selector).evaluate(overflow)).toBe(0);
  });

  test("a bad link names its fault and deals nothing, and the form still works", async ({ page }) => {
    const links = {
      "?quiz=gcd.1,<i>chess.1&variants=2&seed=abcdefgh": "“<i>chess.1” is no problem",
      "?quiz=gcd.5&variants=2&seed=abcdefgh": "“gcd.5”",
      "?quiz=gcd.1&variants=99&seed=abcdefgh": "from 1 to 6",
      "?variants=2&seed=abcdefgh": "names no problem",
      "?quiz=gcd.1&variants=2&seed=abcde": "cut short",
    };
    for (const [query, fault] of Object.entries(links)) {
      await page.goto(PAGE + query);
      await expect(status(page)).toContainText(fault);
      await expect(status(page)).toBeInViewport();
      await expect(page.locator(".quiz-preview")).toHaveCount(0);
    }
    await button(page, "Another quiz").tap();
    await expect(page.locator(".quiz-task")).toHaveCount(2);
  });
});

test("a solver that fails to load is reported, and can be tried again", async ({ page, allowErrors }) => {
  allowErrors(/ERR_FAILED/);
  await page.route(/solver-gcd/, (route) => route.abort(), { times: 1 });
  await page.goto(PAGE + SMALL);
  await expect(status(page)).toContainText("couldn't be dealt");
  await button(page, "Try again").click();
  await expect(page.locator(".quiz-task")).toHaveCount(6);
});

test("the key's link has an answer checked against its task", async ({ page }) => {
  await page.goto(PAGE + SMALL);
  await ready(page);
  const cell = page.locator(".quiz-solution").last();
  const said = await cell.locator("p > span").textContent();
  const [opened] = await Promise.all([page.waitForEvent("popup"), cell.getByRole("link").click()]);
  const box = new PracticeDriver(opened);
  await box.ready();
  await expect(box.element.locator(".hand pre")).toBeVisible();
  await box.submit(said);
  await expect(box.verdict).toContainText("The answer is correct.");
});

test("A4 gets a page for each variant and one for the key, whose address is on no other", async ({ page }) => {
  await page.goto(PAGE + SMALL);
  await ready(page);
  const pages = await printedPages(page);
  const openings = pages.map((text) => text.trim().split("\n")[0].replace(/\s+/g, " "));
  expect(openings).toEqual(["Quiz Variant A", "Quiz Variant B", "Quiz Variant C", "Quiz Key"]);
  expect(pages.map((text) => text.includes("Name:"))).toEqual([true, true, true, false]);
  expect(pages.map((text) => text.includes("abcdefgh"))).toEqual([false, false, false, true]);
  expect(pages.join()).not.toMatch(/lecture|Domeček|Tick/);

  // With no quiz the guide prints, and the browser does add the address.
  await page.goto(PAGE);
  const guide = (await printedPages(page)).join();
  expect(guide).toContain("Running a lecture");
  expect(guide).toContain(PAGE);
});

test("the recipe for a lecture works as written", async ({ page, demo, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(PAGE);
  await page.getByRole("link", { name: "third step of Euclid's algorithm" }).click();
  await demo.ready();
  const slider = demo.element.getByRole("slider");
  await expect(slider).toHaveValue("3");
  for (const name of ["Full screen", "Play", "Watch"]) await demo.button(name).click();
  await expect(slider).not.toHaveAttribute("max", "0");
  await page.keyboard.press("End");
  await expect(slider).toHaveValue(await slider.getAttribute("max"));
  for (const key of ["Home", "PageDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  await expect(slider).toHaveValue("1");
  await demo.button("Predict the next step").click();
  await expect(demo.element.locator(".prediction")).toContainText("What happens next?");
  await demo.button("Copy a link to this state").click();
  await expect(demo.status).toHaveText("The link is copied.");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(slider).toHaveValue("1");
});

for (const language of ["cs", "sl", "en"]) {
  test(`the command for marking runs as written in ${language}`, async ({ page, request }) => {
    await page.goto(`/${language}/guides/teachers/`);
    const [, ...words] = (await page.locator(".expressive-code pre").innerText()).trim().split(/\s+/);
    const handedIn = {
      "Ana_1_assignsubmission_file_/gcd.py": readFileSync("shared/src/problems/gcd/python/solution.py"),
      "Bor_2_assignsubmission_file_/gcd.py": strToU8("print(-1)"),
    };
    const folder = folderWith({ [words[3]]: zipSync(handedIn) });
    const command = await request.get(await page.locator("main a[download]").getAttribute("href"));
    writeFileSync(join(folder.path, words[0]), await command.body());
    execFileSync(process.execPath, words, { cwd: folder.path, stdio: "pipe" });
    const [, ana, bor] = readFileSync(join(folder.path, words.at(-1)), "utf8").split("\n");
    folder.remove();
    expect(ana).toMatch(/Ana.*\b25\b/);
    expect(bor).toMatch(/Bor.*\b0\b/);
  });
}
