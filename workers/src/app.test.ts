import { catalogue } from "@domecek/shared/catalogue.ts";
import { FREE_LIMITS, FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { loadTable } from "@test/host.ts";
import { expect, test, vi } from "vitest";
import { createApp } from "./app.ts";
import { cachedTables } from "./table-cache.ts";

const appWith = (host) => createApp({ loadTable, limits: FULL_LIMITS, ...host });
const post = (app, path, body, init = {}) => app.request(`/api/v1/${path}`, { method: "POST", body, ...init });

test("the free plan's limits are served, and told", async () => {
  const app = appWith({ limits: FREE_LIMITS });
  expect((await (await post(app, "euler-trail/trace?effort=high", "a b")).json()).effort).toBe("low");
  const { problems, effortCeiling } = await (await app.request("/api/v1/problems")).json();
  expect([effortCeiling, problems.length]).toEqual(["low", catalogue.length]);
  const most = problems[0].limits.edges;
  const statuses = [most, most + 1].map(
    async (edges) => (await post(app, "euler-trail/solve", "a b\n".repeat(edges))).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 413]);
});

test.each(catalogue.map(({ id }) => id))(
  "the free plan makes tasks of %s up to the level that it tells",
  async (id) => {
    const app = appWith({ limits: FREE_LIMITS });
    const { problems } = await (await app.request("/api/v1/problems")).json();
    const { taskLevel } = problems.find((problem) => problem.id === id).limits;
    expect(taskLevel).toBeGreaterThanOrEqual(3);
    for (const level of [3, 4, 5]) {
      const reply = await app.request(`/api/v1/${id}/task?seed=1&level=${level}`);
      const { detail = "" } = await reply.json();
      expect([reply.status, detail.includes("taskLevel")]).toEqual(level > taskLevel ? [413, true] : [200, false]);
    }
  },
);

test("costly requests are limited apart from cheap ones", async () => {
  const app = appWith({ rateLimit: async (_, cost) => cost === "cheap" });
  for (const reply of [
    await post(app, "euler-trail/solve?effort=high&lang=cs", "a b"),
    await app.request("/api/v1/euler-trail/task?seed=1&level=5&lang=cs"),
  ]) {
    expect([reply.status, reply.headers.get("retry-after"), (await reply.json()).title]).toEqual([
      429,
      "60",
      "Příliš mnoho požadavků",
    ]);
  }
  expect((await post(app, "euler-trail/solve", "a b")).status).toBe(200);
});

test.each([{}, { "content-length": "5000000" }])(
  "an endless body with the headers %j is refused as it streams",
  async (headers) => {
    let sent = 0;
    const pull = (stream) => {
      sent += 2 ** 16;
      stream.enqueue(new Uint8Array(2 ** 16).fill(32));
    };
    const reply = await post(appWith({}), "euler-trail/solve", new ReadableStream({ pull }), {
      headers,
      duplex: "half",
    });
    expect(reply.status).toBe(413);
    expect(sent).toBeLessThan(FULL_LIMITS.common.bodyBytes + 2 ** 18);
  },
);

test("a table that fails to load gives 503, and the next request succeeds", async () => {
  const complaint = vi.spyOn(console, "error").mockImplementation(() => {});
  const app = appWith({ loadTable: cachedTables(vi.fn(loadTable).mockRejectedValueOnce(new Error("gone"))) });
  const solve = async () =>
    (await post(app, "sliding-puzzle/solve", "5 1 7 3\n9 2 11 4\n13 6 15 8\n0 10 14 12")).json();
  expect(await solve()).toMatchObject({ status: 503, code: "unavailable" });
  expect(await solve()).toMatchObject({ solvable: true, optimal: true });
  complaint.mockRestore();
});

test("the log has neither bodies nor queries", async () => {
  const log = vi.fn();
  await post(appWith({ log }), "euler-trail/solve?start=secret", "secret b\nc");
  expect(log.mock.calls).toEqual([[{ method: "POST", path: "/api/v1/euler-trail/solve", status: 400 }]]);
});
