import { axeViolations } from "@test/axe.ts";
import { expect, test } from "@test/browser.ts";

/** Python's first start is slow on a busy machine. */
const LOADED = { timeout: 100_000 };

const listingOf = (page, id) => page.locator(`python-listing[data-program^='{"id":"${id}"']`);
const press = (listing, name) => listing.getByRole("button", { name, exact: true }).click();
const faultsOf = (page) => axeViolations(page, { within: "python-listing" });
const outputOf = (listing) => listing.getByRole("group", { name: /^(Output|Výstup)$/ });

test("a page downloads nothing of Python or the editor until a press", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.goto("/en/lessons/decomposition/");
  const listing = listingOf(page, "nim.py");
  await listing.getByRole("button", { name: "Edit" }).hover();
  await page.waitForLoadState("networkidle");
  const ofPython = () => asked.filter((path) => path.includes("python"));
  expect(ofPython()).toEqual(["/python-listing.js"]);
  await press(listing, "Edit");
  await expect(listing.locator(".cm-editor")).toBeVisible();
  expect(ofPython()).toEqual(["/python-listing.js", "/demo/python-listing.js", "/demo/python-editor.js"]);
});

test("the lecture's NIM can be played, its parts tried, and its check run", async ({ page }) => {
  await page.goto("/cs/lessons/decomposition/");
  const game = listingOf(page, "nim.py");
  await press(game, "Spustit");
  await expect(game.getByRole("textbox", { name: "Vaše odpověď" })).toBeFocused(LOADED);
  // Typed ahead, without waiting for the questions.
  await page.keyboard.type("<b>\n15\n1\n2\n3\n3\n3\n");
  await expect(outputOf(game)).toContainText(
    /\(15-35\) <b>\n.*Počet kamenů: 13\n.*Počet kamenů: 1\n.*1\nVyhráli jste!\n$/s,
  );
  await expect(game.getByRole("textbox")).toHaveCount(0);

  const part = listingOf(page, "nim.py:best_take,machine_move");
  await press(part, "Spustit");
  await expect(outputOf(part)).toHaveText(/3\s3\s$/);
  await part.getByRole("textbox").fill("print(best_take(7))");
  await press(part, "Krokovat");
  await expect(part.getByRole("slider")).toBeFocused();
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await expect(part.locator(".py-lit-line")).toHaveText("    if take == 0:");
  await expect(part.locator(".py-changed")).toHaveText(/take\s+2/);
  await press(part, "Zpět");
  await expect(part.locator(".py-changed")).toHaveText(/stones\s+7/);
  expect(await faultsOf(page)).toEqual([]);

  const check = listingOf(page, "nim_check.py");
  await press(check, "Spustit");
  await expect(check.getByRole("log")).toContainText("Program doběhl.");
  await press(game, "Upravit");
  await game.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText("def best_take(stones): return 9");
  await press(check, "Spustit");
  await expect(check.getByRole("log")).toContainText("AssertionError");
});

test("a solution runs on the sample, and tic-tac-toe finds its other files", async ({ page }) => {
  await page.goto("/en/problems/tic-tac-toe/");
  await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details:has(python-listing)")) fold.open = true;
  });
  const solution = listingOf(page, "solution.py");
  await press(solution, "Run");
  await expect(solution.getByRole("log")).toContainText("has finished.", LOADED);
  await expect(solution.getByRole("textbox", { name: "Input" })).toHaveValue(/[XO.]{3}/);

  const game = listingOf(page, "methods/play.py");
  await press(game, "Run");
  await game.getByRole("textbox").fill("1 1");
  await press(game, "Send");
  await expect(outputOf(game)).toContainText(/O \. \.\n\. X \./, LOADED);
  await press(game, "Stop");
  await expect(game.getByRole("log")).toContainText(/\. X \..*You stopped/s);
});

test("the editor works by keyboard alone, marks an error, and keeps an edit until it is reset", async ({ page }) => {
  await page.goto("/en/lessons/arrays/");
  const listing = listingOf(page, "heaps.py");
  const lines = listing.locator(".cm-line");
  await listing.getByRole("button", { name: "Edit" }).press("Enter");
  await expect(listing.locator(".cm-content")).toBeFocused();
  await expect(listing.locator(".cm-content")).toHaveAccessibleDescription(/Esc and then Tab/);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("for n in [1, 0]:\nprint(6 // n)");
  await page.keyboard.press("Shift+Tab");
  expect(await lines.allTextContents()).toEqual(["for n in [1, 0]:", "print(6 // n)"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(listing.getByRole("log")).toContainText(
    /6.*Line 2:\s+The program divides by zero.*ZeroDivisionError/s,
    LOADED,
  );
  await expect(listing.locator(".py-error-line")).toHaveText("    print(6 // n)");
  expect(await faultsOf(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(listing.getByRole("button", { name: "Run" })).toBeFocused();

  await page.reload();
  await expect(listing.getByRole("textbox")).toHaveValue("for n in [1, 0]:\n    print(6 // n)");
  await expect(listing.getByRole("log")).toHaveCount(0);
  await press(listing, "Reset");
  await expect(listing.getByRole("textbox")).toHaveValue(/^heaps = /);
  await press(listing, "Undo reset");
  await expect(listing.getByRole("textbox")).toHaveValue(/^for n/);
  await press(listing, "Reset");
  await page.reload();
  await expect(listing.getByRole("button", { name: "Edit" })).toBeVisible();
});
