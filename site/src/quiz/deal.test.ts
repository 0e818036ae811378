import { createHash } from "node:crypto";
import { catalogue, findProblem } from "@domecek/shared/catalogue.ts";
import { FULL_LIMITS } from "@domecek/shared/kit/limits.ts";
import { answer } from "@domecek/shared/questions/answer.ts";
import { loadTable } from "@test/host.ts";
import { Permutation } from "js-combinatorics";
import { describe, expect, test } from "vitest";
import { dealVariants } from "./deal.ts";
import { VARIANT_LETTERS } from "./link.ts";
import { listed, offerOf } from "./offer.ts";

const papers = import.meta.glob("../problems/*/paper.ts", { eager: true, import: "paper" });
const host = { limits: FULL_LIMITS, loadTable };

function deal(problem, offer, level, seed, count = VARIANT_LETTERS.length) {
  const ask = (question) => answer(problem, question, host);
  return dealVariants({ offer, level, language: "en", ask }, seed, count);
}

async function passes(problem, task, given) {
  return (await answer(problem, { verb: "grade", task, answer: given, language: "en" }, host)).reply.passed;
}

test("no two variants of an Euler trail are one figure with other labels", async () => {
  const problem = findProblem("euler-trail");
  const offer = offerOf(listed(problem), papers["../problems/euler-trail/paper.ts"]);
  /** The least spelling of the edges under any numbering of the vertices. */
  const figureOf = ({ input: { edges } }) => {
    const vertices = [...new Set(edges.flat())];
    const spell = (order) => edges.map((edge) => edge.map((end) => order.indexOf(end)).sort()).sort();
    return [...new Permutation(vertices)].map((order) => spell(order).join(" ")).sort()[0];
  };
  for (const seed of ["aaaaaaaa", "bbbbbbbb", "cccccccc", "u3jwtxbz"]) {
    const variants = await deal(problem, offer, 1, seed);
    expect(new Set(variants.map(figureOf)).size).toBe(variants.length);
  }
});

describe.each(catalogue)("$id", (problem) => {
  const offer = offerOf(listed(problem), papers[`../problems/${problem.id}/paper.ts`]);
  const kinds = offer.levels.flatMap((level) => offer.paper.kinds[level].map((kind) => [level, kind]));

  test.each(kinds)("level %i, %s: an answer passes in its own variant, and in no other", async (level, kind) => {
    const narrowed = { ...offer, paper: { ...offer.paper, kinds: { [level]: [kind] } } };
    for (const seed of ["aaaaaaaa", "bbbbbbbb", "cccccccc"]) {
      const variants = await deal(problem, narrowed, level, seed);
      for (const own of variants) {
        expect(own.answers).not.toEqual([]);
        for (const given of own.answers) {
          const marks = await Promise.all(variants.map(({ address }) => passes(problem, address, given)));
          expect(marks).toEqual(variants.map((variant) => variant === own));
        }
      }
    }
  });

  test("a link keeps its tasks in every release, and when a variant is added", async () => {
    const hash = createHash("sha256");
    for (const level of offer.levels) {
      for (const seed of ["dddddddd", "eeeeeeee", "ffffffff"]) {
        const variants = await deal(problem, offer, level, seed);
        expect(await deal(problem, offer, level, seed, 2)).toEqual(variants.slice(0, 2));
        for (const { text } of variants) hash.update(text);
      }
    }
    await expect(hash.digest("hex")).toMatchFileSnapshot(`../problems/${problem.id}/quiz.snapshot.txt`);
  });

  test("without a paper of its own, it is set by its format and its text", async () => {
    const plain = offerOf(listed(problem));
    const [{ address, input, text, answers }] = await deal(problem, plain, 1, "gggggggg", 1);
    const task = plain.paper.words.cs.task(input, text);
    expect(task).toContain(problem.messages.cs.format.answer);
    expect(task).toContain(text.trimEnd());
    expect(await passes(problem, address, answers[0])).toBe(true);
  });
});
