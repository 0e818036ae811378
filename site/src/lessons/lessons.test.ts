import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { functionsOf } from "./functions.ts";

const folder = `${import.meta.dirname}/python`;
const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
const python = (args, input = "") => execFileSync("python3", ["-B", ...args], { cwd: folder, input, encoding: "utf8" });

test.each(readdirSync(folder).filter((file) => /^(?!nim).*\.py$/.test(file)))(
  "%s prints what its comments say",
  (file) => {
    const promised = [...read(file).matchAll(/^print\(.*\) {2}# (.*)$/gm)].map(([, line]) => `${line}\n`);
    expect(promised).not.toEqual([]);
    expect(python([file])).toBe(promised.join(""));
  },
);

test("the machine wins every game of NIM that can be won, however the human plays", () => {
  const program = `from functools import cache
from nim import best_take
@cache
def wins(stones):
    left = stones - best_take(stones)
    return left > 0 and all(left == take or wins(left - take) for take in (1, 2, 3) if take <= left)
print(*[stones for stones in range(1, 36) if not wins(stones)])`;
  expect(python(["-c", program])).toBe("1 5 9 13 17 21 25 29 33\n");
  expect(python(["nim_check.py"])).toBe("All is well.\n");
});

test("bad input is asked for again, and nobody takes more than is left", () => {
  const output = python(
    ["nim.py"],
    ["", "twenty", "2.5", "14", "17", "1", "0", "4", "3", "3", "3", "3", "2", "1", ""].join("\n"),
  );
  expect(output.match(/not a whole number/g)).toHaveLength(3);
  expect(output.match(/It must be from .*/g)).toEqual(
    ["15 to 35", "1 to 3", "1 to 3", "1 to 1"].map((range) => `It must be from ${range}.`),
  );
  expect(output).toMatch(/I win!\n$/);
});

test("the human wins with the right moves, and beats the stub", () => {
  expect(python(["nim.py"], "17\n2\n3\n3\n3\n3\n")).toMatch(/Stones: 1\nI take 1\nYou win!\n$/);
  const stubbed = "import nim, nim_stub\nnim.machine_move = nim_stub.machine_move\nnim.play()";
  expect(python(["-c", stubbed], "15\n2\n1\n3\n3\n3\n")).toMatch(/You win!\n$/);
});

test("functions are cut out whole, and a missing one stops the build", () => {
  expect(functionsOf(read("nim.py"), ["ask_stones"]).split("\n")).toHaveLength(2);
  expect(() => functionsOf(read("nim.py"), ["ask"])).toThrow("no function ask");
});

test("with the exercise's two changes, the machine wins by taking the last stone", () => {
  const changed = read("nim.py")
    .replace("(stones - 1) %", "stones %")
    .replace('"I win!" if machines_turn else "You win!"', '"You win!" if machines_turn else "I win!"');
  expect(python(["-c", changed], "15\n2\n1\n2\n3\n")).toMatch(/Stones: 1\nI take 1\nI win!\n$/);
});
