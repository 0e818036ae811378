// Deals the variants of one item: tasks of one kind, none of which accepts another's answer.
import type { Language } from "@domecek/shared/kit/language.ts";
import { toSvg } from "@domecek/shared/kit/picture/serialize.ts";
import { seededRandom } from "@domecek/shared/kit/random.ts";
import { FAIR_VERSION, type TaskAddress } from "@domecek/shared/kit/tasks/kinds.ts";
import type { Outcome } from "@domecek/shared/questions/replies.ts";
import type { SolverModule } from "../solver/worker.ts";
import { type Item, nameOf } from "./link.ts";

/** How many tasks are tried for one variant, before one that shares a shape or an answer will do. */
const MOST_DRAWS = 200;

export interface Dealer extends Item {
  language: Language;
  ask: SolverModule["answerHere"];
}

interface Solved {
  address: Required<TaskAddress>;
  input: object;
  text: string;
  /** In the text form: all the right answers where the paper has candidates, and otherwise one. */
  answers: string[];
}

export interface Variant extends Solved {
  /** As SVG. */
  picture: string;
  solvedPicture: string;
}

async function replyOf<Reply>(asking: Promise<Outcome<Reply>>): Promise<Reply> {
  const outcome = await asking;
  if ("refusal" in outcome) throw new Error(outcome.refusal.detail);
  if (!outcome.isSettled) throw new Error("A quiz's key must be proven");
  return outcome.reply;
}

async function rightAmong(answers: string[], input: object, { ask, language }: Dealer): Promise<string[]> {
  const right: string[] = [];
  for (const answer of answers) {
    const { verdict } = await replyOf(ask({ verb: "check", input, answer, language }));
    if (verdict === "correct") right.push(answer);
  }
  return right;
}

async function solvedAt(address: Solved["address"], dealer: Dealer): Promise<Solved> {
  const { ask, language, offer } = dealer;
  const { input, text } = await replyOf(ask({ verb: "task", ...address, language }));
  const candidates = offer.paper.candidates?.(input);
  const answers = candidates
    ? await rightAmong(candidates, input, dealer)
    : [(await replyOf(ask({ verb: "modelAnswer", input, language }))).text.trim()];
  return { address, input, text, answers };
}

async function sharesAnswer(task: Solved, others: readonly Solved[], dealer: Dealer): Promise<boolean> {
  for (const other of others) {
    if ((await rightAmong(other.answers, task.input, dealer)).length > 0) return true;
    if ((await rightAmong(task.answers, other.input, dealer)).length > 0) return true;
  }
  return false;
}

function sharesShape(task: Solved, others: readonly Solved[], { offer }: Dealer): boolean {
  const { shapeOf } = offer.paper;
  return shapeOf !== undefined && others.some(({ input }) => shapeOf(input) === shapeOf(task.input));
}

async function nextTask(seed: string, kind: string, earlier: readonly Solved[], dealer: Dealer): Promise<Solved> {
  let secondBest: Solved | undefined;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const ownSeed = `${seed}-${earlier.length}-${draw}`;
    const task = await solvedAt({ seed: ownSeed, level: dealer.level, version: FAIR_VERSION, kind }, dealer);
    if (earlier.some(({ text }) => text === task.text)) continue;
    if (!sharesShape(task, earlier, dealer) && !(await sharesAnswer(task, earlier, dealer))) return task;
    secondBest ??= task;
  }
  if (!secondBest) throw new Error(`${nameOf(dealer)} has too few tasks of the kind ${kind}`);
  return secondBest;
}

async function pictureOf(input: object, isSolved: boolean, { ask, language, offer }: Dealer): Promise<string> {
  const own = offer.paper.draw?.(input, isSolved);
  if (own) return toSvg(own, offer.titles[language], "light");
  return replyOf(ask({ verb: "picture", input, solution: isSolved, language }));
}

/** A variant depends only on those before it, so a teacher can add one after printing the others. */
export async function dealVariants(dealer: Dealer, seed: string, count: number): Promise<Variant[]> {
  const kind = seededRandom(`${seed}/${nameOf(dealer)}`).pick(dealer.offer.paper.kinds[dealer.level] ?? []);
  const variants: Variant[] = [];
  while (variants.length < count) {
    const task = await nextTask(seed, kind, variants, dealer);
    const picture = await pictureOf(task.input, false, dealer);
    const solvedPicture = await pictureOf(task.input, true, dealer);
    variants.push({ ...task, picture, solvedPicture });
  }
  return variants;
}
