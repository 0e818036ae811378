import { existsSync, globSync, readFileSync } from "node:fs";
import { catalogue } from "@domecek/shared/catalogue.ts";
import { LANGUAGES } from "@domecek/shared/kit/language.ts";
import { expect, test } from "@playwright/test";
import { documentAt, pagePaths, SITE } from "@test/built-site.ts";

const articles = pagePaths().filter((path) => !path.includes("/embed/"));

test("every page is written in every language, and every problem has its page", () => {
  const [cs, sl, en] = LANGUAGES.map((tag) => globSync("**/*.mdx", { cwd: `site/src/content/docs/${tag}` }).sort());
  expect({ cs, sl }).toEqual({ cs: en, sl: en });
  const expected = catalogue.flatMap(({ id }) => LANGUAGES.map((tag) => `/${tag}/problems/${id}/`));
  expect(articles).toEqual(expect.arrayContaining(expected));
  // Starlight fills a missing translation with the English page, so the built site alone proves too little.
  const sources = catalogue.flatMap(({ id }) => LANGUAGES.map((tag) => `site/src/problems/${id}/article/${tag}.mdx`));
  expect(sources.filter((path) => !existsSync(path))).toEqual([]);
});

test("the theme has each of its strings in Czech and in Slovenian", async () => {
  const builtIn = async (tag) =>
    Object.keys((await import(`../../node_modules/@astrojs/starlight/dist/translations/${tag}.js`)).default);
  const needed = [...(await builtIn("en")), ...(await builtIn("cs"))];
  const slovenian = Object.keys(JSON.parse(readFileSync("site/src/content/i18n/sl.json", "utf8")));
  for (const present of [await builtIn("cs"), slovenian])
    expect(needed.filter((key) => !present.includes(key))).toEqual([]);
});

test.describe("in the built pages", () => {
  // Parsing every page is most of the work, so one worker does it once for all these tests.
  test.describe.configure({ mode: "default" });
  const documents = new Map();
  test.beforeAll(() => {
    for (const path of pagePaths()) documents.set(path, documentAt(path));
  });
  test.afterAll(() => documents.clear());

  test("no link is broken", async ({ request }) => {
    const broken = [];
    for (const [path, document] of documents) {
      for (const element of document.querySelectorAll("[href], [src]")) {
        const link = element.getAttribute("href") ?? element.getAttribute("src");
        if (/^https?:/.test(link)) continue;
        const { pathname, search, hash } = new URL(link, `http://site${path}`);
        const isThere = pathname.startsWith("/api/")
          ? (await request.get(pathname + search)).ok()
          : existsSync(SITE + pathname) &&
            (!hash || documents.get(pathname)?.getElementById(decodeURIComponent(hash.slice(1))));
        if (!isThere) broken.push(`${path} → ${link}`);
      }
    }
    expect(broken).toEqual([]);
  });

  test("every released anchor is still on its page", () => {
    const lost = [];
    for (const line of readFileSync("test/browser/anchors.snapshot.txt", "utf8").trim().split("\n")) {
      const [path, ...anchors] = line.split(" ");
      const document = documents.get(path);
      lost.push(...anchors.filter((id) => !document.getElementById(id)).map((id) => `${path}#${id}`));
    }
    expect(lost).toEqual([]);
  });

  test("every article is in the sitemap, with its translations, a preview and no broken formula", () => {
    const sitemap = readFileSync(`${SITE}/sitemap-0.xml`, "utf8");
    expect([...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => new URL(url).pathname).sort()).toEqual(
      articles,
    );
    for (const path of articles) {
      const document = documents.get(path);
      const pathIn = (selector, name) => new URL(document.querySelector(selector).getAttribute(name)).pathname;
      expect(LANGUAGES.map((tag) => pathIn(`link[hreflang="${tag}"]`, "href"))).toEqual(
        LANGUAGES.map((tag) => `/${tag}${path.slice(3)}`),
      );
      expect(existsSync(SITE + pathIn('meta[property="og:image"]', "content"))).toBe(true);
      expect(Boolean(document.querySelector('link[type="application/json+oembed"]'))).toBe(path.includes("/problems/"));
      expect(document.querySelector(".katex-error")?.textContent, path).toBeUndefined();
    }
  });
});
