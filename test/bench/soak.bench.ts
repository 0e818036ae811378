// 20,000 mixed requests on loopback, 32 at a time. Each reply must equal the one that Node gives alone.
import { catalogue } from "@domecek/shared/catalogue.ts";
import { FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { seededRandom } from "@domecek/shared/kit/random.ts";
import { createApp } from "@domecek/workers/app.ts";
import { loadTable } from "../support/host.ts";
import { type Call, callOf, load, startWorkerd } from "./workerd.ts";

function callsOf({ id, example, exampleAnswer, methods, task }): Call[] {
  const input = JSON.stringify(example);
  return [
    ...[..."123456"].map((seed) => callOf(id, "solve", task(seed, 2).text(), { effort: "low" })),
    ...methods.map((method) => callOf(id, "trace", input, { method, effort: "low" })),
    ...["cs", "sl", "en"].map((lang) =>
      callOf(id, "check", JSON.stringify({ input, answer: exampleAnswer }), { lang }),
    ),
    callOf(id, "solve", task("1", 3).text()),
    callOf(id, "picture.svg", input),
    callOf(id, "solve", input.slice(0, -1)),
    callOf(id, "solve", '{"colour": 1}', { lang: "cs" }),
    { path: `/api/v1/${id}/task?seed=soak&level=2` },
  ];
}

export default async function* () {
  const app = createApp({ loadTable, limits: FULL_LIMITS });
  const calls = catalogue.flatMap(callsOf);
  const expected = [];
  for (const { path, body } of calls)
    expected.push(await (await app.request(path, body && { method: "POST", body })).text());

  using server = await startWorkerd();
  const random = seededRandom("soak");
  const memory = [];
  let wrong = 0;
  await load(20_000, 32, async (index) => {
    const chosen = random.below(calls.length);
    if ((await server.send(calls[chosen])).text !== expected[chosen]) wrong++;
    if (index % 100 === 0) memory.push(server.memory());
  });
  // The first quarter loads the tables and warms the compiler.
  const [early, late] = [memory.slice(50, 100), memory.slice(150)].map((samples) => Math.max(...samples));
  yield { name: "Soak: wrong replies", value: wrong, unit: "of 20,000", target: { atMost: 0 } };
  const detail = `the process peaks at ${early.toFixed(0)} MB in the second quarter and ${late.toFixed(0)} MB in the last`;
  yield { name: "Soak: growth of memory", value: late / early, unit: "×", target: { atMost: 1.1 }, detail };
}
