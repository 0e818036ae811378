import { globSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { LEVELS } from "@domecek/shared/kit/tasks/kinds.ts";
import { expect, JOURNEY, PHONE } from "@test/browser.ts";
import { NETWORKS } from "@test/network.ts";
import { test } from "@test/other-site.ts";
import { PracticeDriver, WITH_PYTHON } from "@test/practice.ts";

const ALL_PASSED = LEVELS.map((level) => ({ level, passed: 5, of: 5 }));
const element = (site, attributes) =>
  `<script type="module" src="${site}/embed.js"></script><domecek-practice ${attributes}></domecek-practice>`;

for (const { id } of catalogue) {
  test(`${id}: the starter runs, a mistake ends on the board, and the solution passes five levels`, async ({
    page,
    context,
    allowErrors,
  }) => {
    test.setTimeout(600_000);
    // The judge asks no server, which the test holds it to, so the free plan stands for every plan.
    await NETWORKS["free-plan"](context);
    allowErrors(/status of 413/);
    const box = await PracticeDriver.open(page, `/en/problems/${id}/`);
    await box.button("Run").click();
    await expect(box.finding).toContainText("There is no output.", WITH_PYTHON);

    await box.setCode(readFileSync(globSync(`test/python/mistakes/${id}/*.py`).sort()[0], "utf8"));
    const { failure } = await box.judge();
    expect(failure.text.length).toBeLessThanOrEqual(120);
    const board = box.boardIn(".python");
    await board.ready();
    await expect(box.finding).toContainText(failure.text.trim());
    await expect(board.status).toHaveText(failure.detail);

    const asked = [];
    page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
    await box.setCode(readFileSync(`shared/src/problems/${id}/python/solution.py`, "utf8"));
    expect(await box.judge()).toEqual({ levels: ALL_PASSED });
    expect(asked).toEqual([]);
    await expect(box.element.locator(".marks .solved")).toHaveCount(5);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("gcd is solved from the starter, through an error, a wrong answer and its steps", JOURNEY, async ({ page }) => {
    test.setTimeout(300_000);
    const box = await PracticeDriver.open(page, "/en/problems/gcd/");
    await box.typeCode("while y != 0:\nx, y = y, x % y\n");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("print(z)");
    await box.button("Run").tap();
    await expect(box.finding).toContainText("NameError", WITH_PYTHON);
    await expect(box.element.locator(".py-error-line")).toHaveText("print(z)");

    await box.typeCode("");
    for (const key of ["Backspace", "Backspace", "x", ")"]) await page.keyboard.press(key);
    await expect(box.finding).toContainText("You have changed the program");
    await box.button("Judge").tap();
    await expect(box.finding).toContainText("Failed at level 2", WITH_PYTHON);
    await box.button("Step through this input").tap();
    await expect(box.element.locator(".py-walk .py-lit-line")).toHaveText("words = input().split()");
    for (const name of ["Forward", "Forward", "Forward", "Back"]) await box.button(name).tap();
    await expect(box.element.locator(".py-walk .py-lit-line")).toHaveText("y = int(words[1])");
    await expect(box.element.locator(".py-state th", { hasText: /^x/ })).toBeVisible();

    await page.reload();
    await box.ready();
    await box.setCode((await box.code()).replace("print(x)", "print(abs(x))"));
    await box.button("Judge").tap();
    await expect(box.finding).toHaveText("Your program passed all five levels!", WITH_PYTHON);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("until a press, a write-up downloads neither Python nor its editor", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(new URL(request.url()).pathname));
  const box = await PracticeDriver.open(page, "/cs/problems/gcd/");
  await box.setCode("print(1)");
  await page.waitForLoadState("networkidle");
  expect(loaded.filter((path) => /^\/python[./]|python-editor/.test(path))).toEqual([]);
});

test("a program goes out as a file and comes back, and what it replaced can be brought back", async ({ page }) => {
  const box = await PracticeDriver.open(page, "/en/problems/gcd/");
  await box.typeCode("print('č')");
  const own = await box.code();
  const download = page.waitForEvent("download");
  await box.button("Download the program").click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(own);
  const buffer = Buffer.from("\ufeffx = 1\r\nprint(x)\r\n");
  await box.element.locator(".python input[type=file]").setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
  await expect.poll(() => box.code()).toBe("x = 1\nprint(x)\n");
  await page.reload();
  await box.button("Bring back the earlier program").click();
  expect(await box.code()).toBe(own);
});

test("on another site it judges one level, can be stopped, and tells the page", async ({ page, visit, baseURL }) => {
  test.setTimeout(300_000);
  const script = `<script>results = []; addEventListener("domecek-result", ({ detail }) => results.push(detail));
    document.querySelector("domecek-practice").code = "while True: pass"</script>`;
  await visit(element(baseURL, 'problem="gcd" level="3" seed="week 1"') + script);
  const box = new PracticeDriver(page);
  await box.button("Judge").click();
  await expect(box.element.getByText("Judging task 1…")).toBeVisible(WITH_PYTHON);
  await box.button("Stop").click();
  await expect(box.finding).toHaveText("You stopped the program.");

  // A syntax error is no input's fault, unless the program evaluates that input.
  for (const [code, inputsShown] of [
    ["if x = 1:\n    print(x)", 0],
    ["if True:\nprint(1)", 0],
    ["print(eval(input() + ' +'))", 1],
  ]) {
    await box.setCode(code);
    await box.judge();
    await expect(box.finding).toContainText(/Line \d: .*(?:Syntax|Indentation)Error/s);
    await expect(box.button("Step through this input")).toHaveCount(inputsShown);
  }

  await box.setCode("import math\nprint(math.gcd(*map(int, input('Numbers: ').split())))");
  expect((await box.judge()).failure.detail).toContain("looks like a prompt");
  await box.setCode("import math\nprint(math.gcd(*map(int, input().split())))");
  const marks = await box.judge();
  expect(marks).toEqual({ levels: [{ level: 3, passed: 5, of: 5 }] });
  expect((await page.evaluate("results")).slice(4)).toEqual([marks]);
});

test("a naive program runs out of time on this device, and is told which level asks for more", async ({ page }) => {
  test.setTimeout(400_000);
  const box = await PracticeDriver.open(page, "/en/problems/gcd/");
  await box.setCode("x, y = map(int, input().split())\nd = min(x, y)\nwhile x % d or y % d:\n    d -= 1\nprint(d)");
  const { levels, failure } = await box.judge();
  expect(levels.map(({ passed }) => passed)).toEqual([5, 0, 0, 0, 0]);
  expect(failure.detail).toContain("didn't finish");
});

test("an attribute that means nothing is named", async ({ page, visit, baseURL }) => {
  await visit(element(baseURL, 'problem="euler-trail" level="2" kind="open"'));
  await expect(page.locator(".box > .verdict")).toContainText(/“open”.*open-trail/);
});
