import { unified } from "@astrojs/markdown-remark";
import starlight from "@astrojs/starlight";
import { defineConfig } from "astro/config";
import rehypeKatex from "rehype-katex";
import remarkMath from "remark-math";
import { polishArticle } from "./src/page/polish-article.ts";
import { sidebar } from "./src/page/sidebar.ts";

export default defineConfig({
  site: process.env.SITE_URL || "http://127.0.0.1:8787",
  outDir: "../dist/site",
  devToolbar: { enabled: false },
  markdown: {
    // Astro's default processor would parse KaTeX's output again.
    processor: unified({
      smartypants: false,
      remarkPlugins: [remarkMath],
      rehypePlugins: [[rehypeKatex, { strict: false }], polishArticle],
    }),
  },
  vite: {
    // Fonts stay files, as the Content-Security-Policy wants them.
    build: { assetsInlineLimit: 0 },
    plugins: [
      {
        name: "reload-on-new-demos",
        configureServer({ watcher, ws }) {
          watcher.on("change", (path) => path.endsWith("embed.js") && ws.send({ type: "full-reload" }));
        },
      },
    ],
  },
  integrations: [
    starlight({
      title: "Domeček",
      defaultLocale: "en",
      locales: {
        cs: { label: "Čeština", lang: "cs" },
        sl: { label: "Slovenščina", lang: "sl" },
        en: { label: "English", lang: "en" },
      },
      sidebar,
      tableOfContents: { maxHeadingLevel: 2 },
      customCss: [
        "@fontsource-variable/source-serif-4/wght.css",
        "@fontsource-variable/source-serif-4/wght-italic.css",
        "@fontsource-variable/source-sans-3/wght.css",
        "@fontsource-variable/source-code-pro/wght.css",
        "katex/dist/katex.min.css",
        "./src/styles/theme.css",
        "./src/styles/article.css",
        "./src/styles/print.css",
      ],
      components: {
        Head: "./src/components/theme/Head.astro",
        SiteTitle: "./src/components/theme/SiteTitle.astro",
      },
      expressiveCode: {
        themes: ["github-dark-default", "github-light-default"],
        defaultProps: { wrap: true },
        useStarlightUiThemeColors: true,
        styleOverrides: { borderRadius: "8px", codeFontSize: "0.82rem", frames: { frameBoxShadowCssValue: "none" } },
      },
    }),
  ],
});
