import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "./browser.ts";

/** Adds `visit`, which opens a teacher's page on an origin of its own. */
export const test = base.extend({
  visit: async ({ page }, use) => {
    let served = { body: "", headers: {} };
    const server = createServer((request, response) => {
      if (request.url === "/favicon.ico") response.writeHead(204).end();
      else response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...served.headers }).end(served.body);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(async (body: string, headers = {}) => {
      served = { body: `<!doctype html><html lang="en"><title>A course</title><body>${body}`, headers };
      await page.goto(`http://127.0.0.1:${server.address().port}/course`);
    });
    server.closeAllConnections();
    server.close();
  },
});
