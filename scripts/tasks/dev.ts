import { buildTables } from "../build/tables.ts";
import { announceWhenUp, chosenPort, serveWorker } from "../serve.ts";

const port = await chosenPort();
await buildTables();
await Promise.all([serveWorker("api", port), announceWhenUp(port)]);
