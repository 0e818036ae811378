import { fileURLToPath } from "node:url";
import type { AstroUserConfig } from "astro";

type Plugins = NonNullable<AstroUserConfig["vite"]>["plugins"];

const BOX = fileURLToPath(new URL("../search/box.ts", import.meta.url));

export const vitePlugins: Plugins = [
  {
    name: "reload-on-new-demos",
    configureServer({ watcher, ws }) {
      watcher.on("change", (path) => path.endsWith("embed.js") && ws.send({ type: "full-reload" }));
    },
  },
  {
    // Starlight has no setting for when its search box loads, or for what it searches with.
    name: "own-search-box",
    enforce: "pre",
    resolveId: (id, importer) =>
      id === "@pagefind/default-ui" && importer?.includes("Search.astro") ? BOX : undefined,
    // It also waits for an idle moment, by when a deployment may have removed the file that it imports.
    transform: (code, id) =>
      id.includes("Search.astro") ? code.replace("window.requestIdleCallback", "queueMicrotask") : undefined,
  },
];
