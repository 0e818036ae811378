import type { Language } from "@domecek/shared/kit/language.ts";
import type { Picture } from "@domecek/shared/kit/picture/shapes.ts";
import type { Level } from "@domecek/shared/kit/tasks/kinds.ts";

/** What a quiz says of one problem, in one language. */
export interface PaperWords<Input> {
  /** The rules and the question, whole: a student has nothing else to read. `text` is the task's text form. */
  task(input: Input, text: string): string;
  /** The labels of the lines to answer on, where one line isn't enough. */
  blanks?(input: Input): string[];
  /** An answer as a person would write it, from its text form. */
  answer?(text: string, input: Input): string;
  /** Which answers besides the key's are right, and how to tell. Left out where the key lists them all. */
  others?: string;
}

/** How a problem is set on paper. `problems/<id>/paper.ts` exports one as `paper`. `Input` is a task's JSON. */
export interface Paper<Input = object> {
  /**
   * The levels that can be done by hand, with their kinds. A kind whose tasks share one answer, such as “no solution”,
   * is left out: a glance at a neighbour's sheet would solve it. Quizzes' links depend on these lists.
   */
  kinds: Partial<Record<Level, readonly string[]>>;
  /** Every answer worth checking, in the text form, where they are few. The key then lists all the right ones. */
  candidates?(input: Input): string[];
  /** What is left of a task without its labels. Two variants of one shape could be copied from the picture. */
  shapeOf?(input: Input): string;
  /** Where the API's picture says too much, or says it in a program's words. */
  draw?(input: Input, isSolved: boolean): Picture;
  words: Record<Language, PaperWords<Input>>;
}
