// What the Worker costs before any problem does: its start, and one small request.
import { callOf, load, startWorkerd } from "./workerd.ts";

async function startUp() {
  const [ours, bare] = [[], []];
  for (let round = 0; round < 3; round++) {
    for (const [name, times] of Object.entries({ ours, bare })) {
      using server = await startWorkerd(name);
      await server.send({ path: "/api/health" });
      times.push(server.cpu());
    }
  }
  const detail = `with the runtime's own start; a bare Hono app takes ${Math.min(...bare).toFixed(0)} ms`;
  return {
    name: "Start-up, to the first reply",
    value: Math.min(...ours),
    unit: "ms of CPU",
    target: { atMost: 250 },
    detail,
  };
}

async function throughput() {
  const call = callOf("euler-trail", "solve", '{"edges":[[1,2],[2,3],[3,1]]}');
  const rates = { ours: 0, bare: 0 };
  for (const name of ["ours", "bare", "ours", "bare"]) {
    using server = await startWorkerd(name);
    await load(5000, 16, () => server.send(call));
    const before = server.cpu();
    await load(10_000, 16, () => server.send(call));
    rates[name] = Math.max(rates[name], 10_000_000 / (server.cpu() - before));
  }
  const detail = `${rates.ours.toFixed(0)} against ${rates.bare.toFixed(0)} requests a second of the server's CPU`;
  return {
    name: "A small solve in workerd",
    value: rates.ours / rates.bare,
    unit: "× a bare Hono route",
    target: { atLeast: 0.5 },
    detail,
  };
}

export default async function* () {
  yield await startUp();
  yield await throughput();
}
