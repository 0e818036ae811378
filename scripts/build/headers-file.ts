import { createHash } from "node:crypto";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { siteHeaders } from "@domecek/workers/headers.ts";

/** The theme has a few inline scripts. The policy allows exactly those. */
function inlineScriptHashes(site: string): string[] {
  const scripts = globSync(`${site}/**/*.html`).flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(([, script]) => script),
  );
  return [...new Set(scripts)]
    .filter(Boolean)
    .map((script) => `sha256-${createHash("sha256").update(script).digest("base64")}`)
    .sort();
}

/** Writes the table of headers in the form that Cloudflare's static assets read. */
export function writeHeadersFile(site: string): void {
  const seen = new Set<string>();
  const rules = siteHeaders(inlineScriptHashes(site)).map(([pattern, headers]) => {
    const lines = Object.entries(headers).flatMap(([name, value]) => {
      // Cloudflare joins the values of all matching rules, unless the earlier ones are detached.
      const detached = seen.has(name) ? [`! ${name}`] : [];
      if (pattern === "/*") seen.add(name);
      return [...detached, `${name}: ${value}`];
    });
    return [pattern, ...lines].join("\n  ");
  });
  writeFileSync(`${site}/_headers`, `${rules.join("\n\n")}\n`);
}
