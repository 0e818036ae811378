// Runs every curl and Python example of the site and the docs against the real server.
import { execFile } from "node:child_process";
import { globSync, mkdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { documentAt, pagePaths, textsOf } from "@test/built-site.ts";

const WRITTEN_ORIGIN = new URL(process.env.SITE_URL || "http://127.0.0.1:8787").origin;

function examples() {
  const onPages = pagePaths().flatMap((path) =>
    [...documentAt(path).querySelectorAll("pre[data-language]")].map((block) => [
      block.getAttribute("data-language"),
      textsOf(block, ".ec-line")
        .map((line) => line.replace("\n", ""))
        .join("\n"),
    ]),
  );
  const inDocs = globSync(["README.md", "docs/*.md"]).flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => [language, code]),
  );
  const callers = [...onPages, ...inDocs].filter(([language, code]) =>
    (language === "python" ? /urlopen/ : /^curl /m).test(code),
  );
  return new Map(callers.map(([language, code]) => [code, language]));
}

test("every example that calls the API gets its answer", async ({ baseURL }, info) => {
  const found = examples();
  expect(found.size).toBeGreaterThan(10);
  for (const [index, [written, language]] of [...found].entries()) {
    expect(written).toContain(WRITTEN_ORIGIN);
    const code = written.replaceAll(WRITTEN_ORIGIN, baseURL);
    const strictly = 'set -e; curl() { command curl --silent --fail-with-body --noproxy "*" "$@"; }\n';
    const [program, script] = language === "python" ? ["python3", code] : ["sh", strictly + code];
    const cwd = info.outputPath(`example-${index}`);
    mkdirSync(cwd);
    const options = { cwd, env: { ...process.env, no_proxy: "*" } };
    const { stdout } = await promisify(execFile)(program, ["-c", script], options);
    expect(stdout, written).toMatch(/^(?:\{|<svg|\d)/);
  }
});
