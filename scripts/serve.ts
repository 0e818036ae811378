import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { announce, run } from "./run.ts";

export const HOST = "127.0.0.1";

/** Returns the port if it is free; 0 asks for any free one. */
export async function freePort(port = 0): Promise<number> {
  const probe = createServer().listen(port, HOST);
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return typeof address === "object" && address ? address.port : port;
}

/** The port to serve on, checked before a long build and not after it. */
export async function chosenPort(): Promise<number> {
  const given = process.env.PORT || "8787";
  try {
    if (/^[1-9]\d*$/.test(given)) return await freePort(Number(given));
  } catch {
    // Reported below, as for a PORT that is no number.
  }
  console.error(`Can't listen on port ${given}: it is taken, or is no port. Set PORT to a free one, such as 8788.`);
  return process.exit(1);
}

/** Serves the Worker from workerd until the task is stopped. */
export async function serveWorker(environment: "local" | "api", port: number): Promise<void> {
  const address = ["--port", String(port), "--inspector-port", String(await freePort())];
  const quiet = ["--log-level", "error", "--show-interactive-dev-session=false"];
  // These two developer panels would double the time of a small request.
  const env = { X_LOCAL_OBSERVABILITY: "false", X_LOCAL_EXPLORER: "false" };
  await run("wrangler", ["dev", "--env", environment, ...address, ...quiet], { env });
}

export async function announceWhenUp(port: number): Promise<void> {
  const origin = `http://${HOST}:${port}`;
  for (let attempt = 0; attempt < 600; attempt++) {
    const reply = await fetch(`${origin}/api/health`).catch(() => undefined);
    if (reply?.ok) return announce(`Domeček is at ${origin}/ (Ctrl+C stops it)`);
    await setTimeout(200);
  }
}
