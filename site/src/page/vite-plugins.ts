import { fileURLToPath } from "node:url";
import type { AstroUserConfig } from "astro";

type Plugins = NonNullable<AstroUserConfig["vite"]>["plugins"];

export const vitePlugins: Plugins = [
  {
    name: "reload-on-new-demos",
    configureServer({ watcher, ws }) {
      watcher.on("change", (path) => path.endsWith("embed.js") && ws.send({ type: "full-reload" }));
    },
  },
  {
    // Starlight passes its search settings as JSON, which can't hold a function.
    name: "stem-search-terms",
    transform(code, id) {
      if (!id.endsWith("virtual:starlight/pagefind-config")) return undefined;
      const stemmer = JSON.stringify(fileURLToPath(new URL("search-terms.ts", import.meta.url)));
      return `${code};import { processTerm } from ${stemmer};pagefindUserConfig.processTerm = processTerm;`;
    },
  },
];
