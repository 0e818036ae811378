import { buildCommand } from "../build/command.ts";
import { buildLibrary } from "../build/library.ts";
import { buildSite } from "../build/site.ts";

await buildSite();
await buildLibrary();
await buildCommand();
