import { buildSite } from "../build/site.ts";
import { announce } from "../run.ts";
import { announceWhenUp, chosenPort, serveWorker } from "../serve.ts";

const port = await chosenPort();
await buildSite();
announce("Starting workerd");
await Promise.all([serveWorker("local", port), announceWhenUp(port)]);
