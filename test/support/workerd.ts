import { afterAll, beforeAll } from "vitest";
import { createTestHarness } from "wrangler";

/** Runs the real Worker in workerd for the tests of one file. The environment "" is the top level of wrangler.toml. */
export function useWorkerd(environment = "api") {
  const harness = createTestHarness({ workers: [{ configPath: "wrangler.toml", env: environment || undefined }] });
  let origin = "";
  beforeAll(async () => {
    origin = (await harness.listen()).url.origin;
  });
  afterAll(() => harness.close());

  const url = (path: string, query = {}) => `${origin}${path}?${new URLSearchParams(query)}`;
  const encoded = (body) => (typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body));
  return {
    origin: () => origin,
    get: (path: string, query = {}, init = {}) => fetch(url(path, query), init),
    post: (path: string, body, query = {}, init = {}) =>
      fetch(url(path, query), { method: "POST", body: encoded(body), ...init }),
  };
}
