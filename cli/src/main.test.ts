import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { domecek, startCommand } from "@test/command.ts";
import { folderWith } from "@test/folder.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { languageIn } from "./arguments.ts";

describe("solve", () => {
  test("prints the answer alone on standard output, and its notes beside it", async () => {
    const { output, errors, code } = await domecek(["solve", "euler-trail", "--set", "start=c"], "from,to\na,b\nb,c");
    expect({ output, code }).toEqual({ output: "c b a\n", code: 0 });
    expect(errors).toContain("column names");
  });

  test("names the regions of a table", async () => {
    const table = 'WKT,name\n"POLYGON ((0 0, 4 0, 0 4))",Plzeň\npoints\n1 1\n5 5';
    const { output } = await domecek(["solve", "point-in-polygon", "--set", "property=name"], table);
    expect(output).toBe("inside\t0\tPlzeň\noutside\n");
  });

  test("reads Windows-1250, and prints JSON", async () => {
    const bytes = Buffer.from("Plze\xf2;D\xec\xe8\xedn\r\n", "latin1");
    const { output } = await domecek(["solve", "euler-trail", "--json"], bytes);
    expect(JSON.parse(output).vertices).toEqual(["Plzeň", "Děčín"]);
  });

  test("escapes control characters in JSON", async () => {
    const { output } = await domecek(["solve", "euler-trail", "--json"], '{"edges": [["a\\u009b", "b"]]}');
    expect(output).toContain("a\\u009b");
  });

  test.each([
    ["n: 10000000000\nrank: 1", {}],
    ["n: 9000000\nrank: 1", { NODE_OPTIONS: "--max-old-space-size=80" }],
  ])("refuses %j, which it can't hold", async (input, env) => {
    const run = await domecek(["solve", "permutation"], input, env);
    expect(run).toEqual({ code: 3, output: "", errors: expect.stringMatching(/^The input is too large.*\n$/) });
  });

  test("prints no stack trace for a quoted cell of 12 MB", async () => {
    const { code, errors } = await domecek(["solve", "gcd"], `"${"x".repeat(12e6)}",1`);
    expect({ code, lines: errors.trim().split("\n").length }).toEqual({ code: 3, lines: 1 });
  });

  test("has none of the API's limits", async () => {
    const { output } = await domecek(["solve", "euler-trail"], "a b\n".repeat(250_001));
    expect(output.split(" ")).toHaveLength(250_002);
  });
});

test.each([
  [["solve", "chess"], 2, "Choose one of: euler-trail"],
  [["solve", "euler-trail", "--effort", "most"], 2, "low, normal, high"],
  [["solve", "euler-trail", "no-such-file"], 3, "ENOENT"],
  [["solve", "euler-trail", "--lang", "sl"], 3, "Vrstica 2"],
  [["judge", "euler-trail", "--levels", "4-2", "--", "true"], 2, "--levels"],
  [["judge", "euler-trail", "--", "no-such-program"], 4, "can't be started"],
  [["task", "gcd", "--kind", "x"], 2, "Level 1 has no kind “x”"],
  [["task", "gcd", "--count", "3"], 2, "--out"],
  [["grade", "gcd", "no-such-folder"], 3, "ENOENT"],
  [["solve", "gcd", "--\u001b[2J"], 2, "--\ufffd[2J"],
  [["serve", "--port", "80.5"], 2, "--port"],
  [["--lang", "cs", "solv"], 2, "Příkaz „solv“ neexistuje.\n(Nemysleli jste solve?)"],
  [["--lang", "cs", "solve"], 2, "Chybí argument <problem>."],
  [["--lang", "cs", "solve", "gcd", "a", "b"], 2, "příliš mnoho argumentů"],
  [["--lang", "sl", "solve", "gcd", "--jsn"], 2, "Možnosti »--jsn« ni."],
  [["--lang", "sl", "solve", "gcd", "--effort", "max"], 2, "»max«. Na izbiro so: low, normal, high."],
  [["--lang", "sl", "serve", "--port"], 2, "Možnosti --port manjka vrednost."],
])("%j exits with %i and a sentence, not a stack trace", async (commandArguments, code, cause) => {
  const result = await domecek(commandArguments, "a b\nc");
  expect(result).toMatchObject({ code, output: "", errors: expect.stringContaining(cause) });
  expect(result.errors).not.toMatch(/^\s+at /m);
});

test("the help has examples, follows the system's language, and says that the judge is no sandbox", async () => {
  expect((await domecek(["judge", "--help"])).output).toMatch(/no\s+sandbox[\s\S]*domecek judge euler-trail/);
  expect((await domecek(["--help"], "", { LC_ALL: "cs_CZ.UTF-8" })).output).toMatch(
    /Použití:[\s\S]*\(možnosti:[\s\S]*Eulerovský tah/,
  );
});

test("where no variable names a language, as on Windows, the system's locale does", () => {
  expect(languageIn([], {}, "sl-SI")).toBe("sl");
  expect(languageIn([], { LANG: "cs_CZ.UTF-8" }, "sl-SI")).toBe("cs");
});

describe("judge", () => {
  const judge = (...rest) => domecek(["judge", "euler-trail", ...rest]);

  test("catches a wrong program, with a small input that fails and a link to it", async () => {
    const { output, code } = await judge(
      "--levels",
      "3",
      "--",
      "python3",
      "test/python/mistakes/euler-trail/greedy.py",
    );
    expect(code).toBe(1);
    expect(output).toMatch(/The trail leaves out \d+\sedge/);
    const input = new URL(/http\S+/.exec(output)[0]).searchParams.get("input");
    expect(output).toContain(input.trimEnd().replace(/^/gm, "    "));
    expect(input.split("\n").length).toBeLessThan(20);
  });

  test("lets a program open /dev/stdin and /dev/stdout", async () => {
    const program =
      "import math; print(math.gcd(*map(int, open('/dev/stdin').read().split())), file=open('/dev/stdout', 'w'))";
    const run = await domecek(["judge", "gcd", "--levels", "1", "--", "python3", "-c", program]);
    expect(run).toMatchObject({ code: 0, output: expect.stringContaining("All tasks passed.") });
  });

  test("names a prompt in the output", async () => {
    const program = "import math; print(math.gcd(*map(int, input('Numbers: ').split())))";
    const run = await domecek(["judge", "gcd", "--", "python3", "-c", program]);
    expect(run).toMatchObject({
      code: 1,
      output: expect.stringContaining("“Numbers:” in it, which looks like a prompt"),
    });
  });

  test("shows a crash with its last words, made harmless", async () => {
    const { output, code } = await judge("--", "sh", "-c", "printf '\\033[2Joops' >&2; exit 7");
    expect(code).toBe(1);
    expect(output).toMatch(/\ufffd\[2Joops[\s\S]*exit status 7/);
  });

  describe("leaves no process behind", () => {
    /** A program that starts a helper, and notes both of their ids. */
    function family(then: string) {
      const folder = folderWith({});
      onTestFinished(folder.remove);
      const file = join(folder.path, "ids");
      const ids = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split(/\s+/) : []);
      const isRunning = (id) => existsSync(`/proc/${id}`) && !/\) Z /.test(readFileSync(`/proc/${id}/stat`, "utf8"));
      return {
        command: ["sh", "-c", `sleep 60 & echo $$ $! >> "$0"; ${then}`, file],
        ids,
        left: () => ids().filter(isRunning),
      };
    }

    test.each([
      ["a hang", "wait", ["--time-limit", "0.5"], "time limit of 0.5 s"],
      ["endless output", "yes", [], "endless loop"],
      ["an exit", "true", [], "There is no output"],
    ])("after %s", async (_, then, options, verdict) => {
      const { command, ids, left } = family(then);
      expect(await judge(...options, "--", ...command)).toMatchObject({
        code: 1,
        output: expect.stringContaining(verdict),
      });
      expect(ids().length).toBeGreaterThan(0);
      await expect.poll(left).toEqual([]);
    });

    test("after Ctrl+C", async () => {
      const { command, ids, left } = family("wait");
      const child = startCommand(["judge", "euler-trail", "--time-limit", "60", "--", ...command]);
      await expect.poll(ids, { timeout: 30_000 }).toHaveLength(2);
      child.kill("SIGINT");
      expect((await once(child, "exit"))[0]).toBe(130);
      await expect.poll(left).toEqual([]);
    });
  });
});
