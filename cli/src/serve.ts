import { once } from "node:events";
import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import type { Effort } from "@domecek/shared/kit/budget.ts";
import type { Language } from "@domecek/shared/kit/language.ts";
import { FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { createApp } from "@domecek/workers/app.ts";
import { serve as listen } from "@hono/node-server";
import { codeOf, Failure } from "./failure.ts";
import { loadTable, SITE } from "./files.ts";
import { messages } from "./messages/index.ts";
import { createSiteApp } from "./site-app.ts";

export interface ServeOptions {
  host: string;
  port: number;
  effort: Effort;
}

export async function serve({ host, port, effort }: ServeOptions, language: Language): Promise<void> {
  const words = messages[language];
  if (!existsSync(join(SITE, "_headers"))) throw new Failure("environment", words.notBuilt);
  const [api, site] = [
    createApp({ loadTable, limits: { ...FULL_LIMITS, effortCeiling: effort } }),
    createSiteApp(SITE),
  ];
  const fetch = async (request: Request): Promise<Response> => {
    const response = await (new URL(request.url).pathname.startsWith("/api/") ? api : site).fetch(request);
    // What is left of a refused body would block the connection, and the client's next request with it.
    if (request.method === "POST" && !request.bodyUsed) request.body?.pipeTo(new WritableStream()).catch(() => {});
    return response;
  };
  const server = listen({ fetch, hostname: host, port });
  try {
    await once(server, "listening");
  } catch (error) {
    throw new Failure("environment", words.cannotListen(`${host}:${port}`, codeOf(error)));
  }
  const address = server.address();
  const boundPort = typeof address === "object" && address ? address.port : port;
  console.log(words.serving(`http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}/`));
}
