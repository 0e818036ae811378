import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { domecek } from "@test/command.ts";
import { folderWith } from "@test/folder.ts";
import { strToU8, zipSync } from "fflate";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";

const RIGHT = "import math\nprint(math.gcd(*map(int, input().split())))\n";
/** Euclid in the shell, which starts far sooner than Python. Level 1 has only small natural numbers. */
const RIGHT_SHELL = 'read a b; while [ "$b" != 0 ]; do r=$((a % b)); a=$b; b=$r; done; echo "$a"\n';
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const moodle = (name, number) => `${name}_${number}_assignsubmission_file_`;

/** Python's reader is the oracle. */
function rowsOf(bytes) {
  const reader =
    "import csv, json; print(json.dumps(list(csv.DictReader(open(0, encoding='utf-8-sig', newline=''), delimiter=';'))))";
  return JSON.parse(execFileSync("python3", ["-c", reader], { input: bytes, encoding: "utf8" }));
}

async function graded(files, options = [], env = {}) {
  const folder = folderWith(files);
  onTestFinished(folder.remove);
  const run = await domecek(["grade", "gcd", folder.path, "--levels", "1", ...options], "", env);
  return { ...run, rows: rowsOf(run.output) };
}

describe("Moodle's download", () => {
  const files = {
    [`${moodle("Jan Novák", 1)}/nsd.py`]: `\ufeff# největší dělitel\n${RIGHT}`.replaceAll("\n", "\r\n"),
    [`${moodle("Jan Novák", 1)}/zpráva.pdf`]: "%PDF",
    [`${moodle("Jan Novák", 2)}/nsd.py`]: "print(1 // 0)",
    [`${moodle("Čeněk Žák".normalize("NFD"), 3)}main.py`]:
      "from euclid import gcd\nopen('log', 'w')\nprint(gcd(*map(int, input().split())))",
    [`${moodle("Čeněk Žák".normalize("NFD"), 3)}euclid.py`]: "from math import gcd",
    [`${moodle("Dana", 4).slice(0, -1)}/úkol.zip`]: zipOf({
      "a/x.sh": RIGHT_SHELL,
      "__MACOSX/a/._x.sh": "",
      "../y.sh": "",
    }),
    [`${moodle("Eva", 5)}/main.cpp`]:
      '#include <cstdio>\nint gcd(int, int);\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", gcd(a, b)); }',
    [`${moodle("Eva", 5)}/gcd.cpp`]: "\ufeffint gcd(int a, int b) {\r\n return b ? gcd(b, a % b) : a; }",
    [`${moodle("Filip", 6)}/-x.cpp`]: "int main() { return missing; }",
    [`${moodle("Hana", 7)}/essay.docx`]: "PK",
    [`${moodle("Ivan", 8)}/broken.zip`]: "PK",
    [`${moodle("Karel", 9)}/`]: "",
    [`${moodle("Lea", 10)}/=1+1.sh`]: "yes",
    [`${moodle("Lea", 10)}/second.sh`]: `sleep 60 & ${RIGHT_SHELL}`,
    "3-5.sh": "printf '\\033[2J=cmd\\n' >&2; exit 1",
    "@x;y.sh": RIGHT_SHELL,
    "__MACOSX/._x.py": "",
    "notes.txt": "",
  };
  let run: object;
  let sheet: Buffer;
  let changes: string[];
  beforeAll(async () => {
    const folder = folderWith(files);
    const before = globSync("**", { cwd: folder.path });
    const elsewhere = folderWith({});
    const out = `${elsewhere.path}/marks.csv`;
    run = await domecek([
      "grade",
      "gcd",
      folder.path,
      "--levels",
      "1",
      "--run",
      ".sh=sh",
      "--out",
      out,
      "--lang",
      "cs",
    ]);
    sheet = readFileSync(out);
    elsewhere.remove();
    changes = globSync("**", { cwd: folder.path }).filter((name) => !before.includes(name));
    return folder.remove;
  });

  test("gives a row to each program, and to each student without one", () => {
    expect(rowsOf(sheet).map((row) => [row.Student, row.Účastník, row.Soubor, row.Splněno, row.Důvod])).toEqual([
      ["'@x;y", "", "'@x;y.sh", "5", ""],
      ["'3-5", "", "3-5.sh", "0", expect.stringContaining("\ufffd[2J=cmd")],
      ["Čeněk Žák", "3", "main.py", "5", ""],
      ["Dana", "4", "úkol.zip/a/x.sh", "5", ""],
      ["Eva", "5", "main.cpp", "5", ""],
      ["Filip", "6", "'-x.cpp", "0", expect.stringMatching(/nejde přeložit.*missing/)],
      ["Hana", "7", "essay.docx", "0", "Nebyl odevzdán žádný program."],
      ["Ivan", "8", "broken.zip", "0", expect.stringContaining("nelze otevřít")],
      ["Jan Novák", "1", "nsd.py", "5", ""],
      ["Jan Novák", "2", "nsd.py", "0", expect.stringContaining("ZeroDivisionError")],
      ["Karel", "9", "", "0", "Nebyl odevzdán žádný program."],
      ["Lea", "10", "'=1+1.sh", "0", expect.stringContaining("v nekonečném cyklu")],
      ["Lea", "10", "second.sh", "5", ""],
    ]);
  });

  test("is written for Excel", () => {
    expect([...sheet.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(String(sheet)).not.toMatch(/[^\r]\n|;\d+\/\d+;/);
  });

  test("warns, draws no bar into a log, and leaves the folder as it was", () => {
    expect(run).toMatchObject({ code: 0, output: "", errors: expect.stringMatching(/notes\.txt[^█]*izolované[^█]*$/) });
    expect(changes).toEqual([]);
  });
});

test("a program that others slowed down is judged again alone, and an endless one fails", async () => {
  const scratch = folderWith({});
  onTestFinished(scratch.remove);
  const hog = join(scratch.path, "hog");
  const { rows } = await graded(
    {
      "a-hog.sh": `echo $$ > ${hog}; while :; do sleep 1; done`,
      // It hangs if the hog is running, which in the first round it soon is.
      "b-modest.sh": `until [ -s ${hog} ]; do sleep 0.01; done; kill -0 $(cat ${hog}) && sleep 60; ${RIGHT_SHELL}`,
    },
    ["--run", "sh", "--jobs", "2", "--time-limit", "1.5"],
  );
  expect(rows.map(({ Passed, Reason }) => [Passed, Reason])).toEqual([
    ["0", expect.stringContaining("time limit")],
    ["5", ""],
  ]);
});

test("the salt changes the tasks, and the sheet names the one that failed", async () => {
  const { rows } = await graded({ "echo.sh": "cat >&2; exit 1" }, ["--run", "sh {}", "--salt", "pepper"]);
  const [, kind, seed] = /kind (.*), seed (.*)/.exec(rows[0]["First failed task"]);
  const { output } = await domecek(["task", "gcd", "--kind", kind, "--seed", seed]);
  expect([seed, rows[0].Reason.endsWith(output.trim())]).toEqual(["pepper1", true]);
});

test("a reason names a file as the student does", async () => {
  const { rows } = await graded({ "Ana/main.py": "from euclid import gcd\ninput()", "Ana/euclid.py": "" });
  expect(rows[0].Reason).toContain("cannot import name 'gcd' from 'euclid' (euclid.py)");
});

test("a missing compiler or command leaves the points empty, and the others are still marked", async () => {
  const files = { "a.cpp": "int main() {}", "b.rb": "", "c.sh": RIGHT_SHELL };
  const { rows, code } = await graded(files, ["--run", ".sh=sh"], { CXX: "no-such-compiler" });
  expect([code, ...rows.map(({ Passed }) => Passed)]).toEqual([4, "", "", "5"]);
});

test("Moodle's zip needs no unpacking, and the marks are those of judge --json", async () => {
  const program = "read a b; echo 1";
  const folder = folderWith({ "all.zip": zipOf({ [`${moodle("Špela", 1)}/x.sh`]: program }) });
  onTestFinished(folder.remove);
  const [sheet, alone] = await Promise.all([
    domecek(["grade", "gcd", join(folder.path, "all.zip"), "--run", "sh", "--json"]),
    domecek(["judge", "gcd", "--json", "--", "sh", "-c", program]),
  ]);
  const marks = JSON.parse(alone.output);
  expect(marks).toEqual({
    levels: expect.any(Array),
    failure: { text: expect.any(String), detail: expect.any(String) },
  });
  expect(marks.levels.map(({ level, of }) => [level, of])).toEqual([1, 2, 3, 4, 5].map((level) => [level, 5]));
  expect(JSON.parse(sheet.output)).toMatchObject([{ student: "Špela", levels: marks.levels }]);
  expect(alone.code).toBe(1);
});

test("a sheet that can't be written is refused before any program runs", async () => {
  const scratch = folderWith({});
  onTestFinished(scratch.remove);
  const trace = join(scratch.path, "ran");
  const { code } = await graded({ "a.sh": `touch ${trace}` }, ["--run", "sh", "--out", scratch.path]);
  expect([code, existsSync(trace)]).toEqual([4, false]);
});
