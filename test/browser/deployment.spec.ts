import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { DemoDriver, expect } from "@test/browser.ts";
import { test } from "@test/other-site.ts";
import { bundleWidgets } from "../../scripts/build/widgets.ts";

const NEXT = ".cache/next-deployment";
const versionIn = (loader: string) => /\?v=(\w+)/.exec(loader)[1];

/** The site, until `deploy()`. Then the widgets are another build, and every file with a hash in its name is gone. */
async function startSwitch(site: string) {
  let isDeployed = false;
  const asked = [];
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const isGone = isDeployed && /^\/(?:_astro|python)\//.test(path);
    const reply = await fetch(site + (isGone ? `${path}.gone` : request.url));
    const isRebuilt = isDeployed && path.endsWith(".js") && existsSync(NEXT + path);
    if (isDeployed) asked.push(request.url);
    const headers = [...reply.headers].filter(
      ([name]) => !/^(?:content-(?:length|encoding)|transfer-encoding|etag)$/.test(name),
    );
    response.writeHead(reply.status, Object.fromEntries(headers));
    response.end(isRebuilt ? readFileSync(NEXT + path) : Buffer.from(await reply.arrayBuffer()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const deploy = () => {
    isDeployed = true;
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, asked, deploy, server };
}

test("open pages and a cached loader outlive a deployment", async ({ page, context, visit, baseURL }) => {
  await bundleWidgets(NEXT, { minify: false });
  const [oldVersion, newVersion] = ["dist/site", NEXT].map((folder) =>
    versionIn(readFileSync(`${folder}/embed.js`, "utf8")),
  );
  expect(newVersion).not.toBe(oldVersion);
  const site = await startSwitch(baseURL);
  const element = (problem) =>
    `<script type="module" src="${site.origin}/embed.js"></script><domecek-demo problem="${problem}"></domecek-demo>`;
  try {
    await visit(element("euler-trail"));
    const demo = new DemoDriver(page);
    await demo.ready();
    const writeUp = await context.newPage();
    // A busy page, or one in a tab behind another, may not be idle before the deployment.
    await writeUp.addInitScript("window.requestIdleCallback = () => 0");
    await writeUp.goto(`${site.origin}/en/problems/gcd/`, { waitUntil: "networkidle" });
    site.deploy();

    await test.step("the old demo reads text with the new solver", async () => {
      await demo.button("Edit").click();
      await demo.typeText("a b\nb c");
      await expect.poll(async () => (await demo.input()).edges).toHaveLength(2);
    });
    await test.step("the old write-up loads its exercise and its search", async () => {
      await writeUp.locator("domecek-practice").scrollIntoViewIfNeeded();
      await expect(writeUp.getByRole("button", { name: "Judge" })).toBeVisible();
      await writeUp.getByRole("button", { name: "Search" }).click();
      await expect(writeUp.locator("site-search input")).toBeFocused();
      await writeUp.keyboard.type("nim");
      await expect(writeUp.locator(".pagefind-ui__result").first()).toBeVisible();
    });
    await test.step("the cached loader mounts a new demo", async () => {
      await visit(element("nim"));
      await demo.ready();
      expect(site.asked).toContain(`/demo/nim-en.js?v=${oldVersion}`);
      expect(site.asked).not.toContain("/embed.js");
    });
  } finally {
    site.server.closeAllConnections();
    site.server.close();
  }
});

test("a missing file is never cached, in any folder", async ({ request }) => {
  for (const path of ["/demo/gone.js", "/_astro/gone.js", "/python/gone/worker.js", "/sl/gone/"]) {
    const reply = await request.get(path);
    expect([path, reply.status(), reply.headers()["cache-control"]]).toEqual([path, 404, "no-store"]);
    expect(await reply.text()).toContain(path.startsWith("/sl/") ? '<html lang="sl"' : "<html");
  }
});
