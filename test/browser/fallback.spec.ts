import { expect } from "@test/browser.ts";
import { test } from "@test/other-site.ts";

const API = /\/api\/v1\//;
const CORS = { "access-control-allow-origin": "*" };
/** Fifteen tiles far from home, which `effort=low` can't solve optimally. */
const HARD_BOARD = "14 15 8 12\n10 11 9 13\n2 6 5 1\n3 7 4 0";

function workersLoadedBy(page) {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  return workers;
}

for (const [trouble, answer, notice] of [
  ["unreachable", (route) => route.abort(), "can't be reached"],
  ["rate-limited", (route) => route.fulfill({ status: 429, headers: CORS, json: { code: "rate-limited" } }), "is busy"],
]) {
  test(`with the server ${trouble}, another site's demo says so and solves in a Web Worker`, async ({
    page,
    demo,
    visit,
    baseURL,
    allowErrors,
  }) => {
    allowErrors(/Failed to load resource/);
    const workers = workersLoadedBy(page);
    await page.route(API, answer);
    const policy = `default-src 'none'; script-src ${baseURL}; connect-src ${baseURL}; worker-src blob: ${baseURL}`;
    const body = `<script type="module" src="${baseURL}/embed.js"></script><domecek-demo problem="euler-trail"></domecek-demo>`;
    await visit(body, { "content-security-policy": policy });
    await demo.ready();
    expect(workers).toHaveLength(0);
    await demo.button("Hint").click();
    await expect(demo.status).toHaveText("Start at A.");
    await expect(demo.element.locator(".notice")).toContainText(notice);
    expect(workers).toHaveLength(1);
  });
}

test("with the server capped, the browser searches on", async ({ page, demo }) => {
  const workers = workersLoadedBy(page);
  await page.route(API, (route) =>
    route.continue({
      url: `${route
        .request()
        .url()
        .replace(/&effort=\w+/, "")}&effort=low`,
    }),
  );
  await demo.open("sliding-puzzle", { input: HARD_BOARD });
  await demo.button("Hint").click();
  await expect(demo.element.locator(".notice")).toContainText("past the server's limit");
  await expect.poll(() => workers.length).toBeGreaterThan(0);
});

test("a long search shows progress, and can be cancelled", async ({ page, demo }) => {
  await page.route(API, () => {});
  await demo.open("euler-trail");
  await demo.button("Hint").click();
  await expect(demo.element.getByRole("progressbar")).toBeVisible();
  await demo.button("Cancel").click();
  await expect(demo.status).toHaveText("The search was cancelled.");
  await expect(demo.element.getByRole("progressbar")).toHaveCount(0);
});

test("a move drops the request that it outdates", async ({ page, demo }) => {
  await page.route(API, () => {});
  await demo.open("euler-trail");
  const [sent, dropped] = [page.waitForRequest(API), page.waitForEvent("requestfailed")];
  await demo.button("Hint").click();
  await sent;
  await demo.target(4).click();
  await dropped;
  await expect(demo.status).toContainText("You are at E");
});
