import type { PermutationInput } from "@domecek/shared/problems/permutation/types.ts";
import type { Paper } from "../../quiz/paper.ts";

export const paper: Paper<PermutationInput> = {
  kinds: { 1: ["find-permutation"], 2: ["find-permutation", "find-rank"] },
  // One rank is one pattern, whatever the letters.
  shapeOf: ({ rank, permutation }) => String(rank ?? permutation),
  words: {
    cs: {
      task({ items, rank, permutation }) {
        const question = permutation
          ? `Jaké číslo má pořadí ${permutation.join(" ")}?`
          : `Pořadí ${items?.join(" ")} má tedy číslo 0. Které pořadí má číslo ${rank}?`;
        return `Každý trpaslík nosí jedno písmeno. Všechna pořadí, v nichž mohou stát, seřadíme jako slova v anglickém slovníku a očíslujeme od nuly.\n${question}`;
      },
    },
    sl: {
      task({ items, rank, permutation }) {
        const question = permutation
          ? `Katero številko ima razporeditev ${permutation.join(" ")}?`
          : `Razporeditev ${items?.join(" ")} ima torej številko 0. Katera ima številko ${rank}?`;
        return `Vsak palček nosi eno črko. Vse njihove razporeditve v vrsto uredimo kot besede v angleškem slovarju in jih oštevilčimo od nič naprej.\n${question}`;
      },
    },
    en: {
      task({ items, rank, permutation }) {
        const question = permutation
          ? `What is the number of the order ${permutation.join(" ")}?`
          : `So ${items?.join(" ")} is number 0. Which order is number ${rank}?`;
        return `Each dwarf wears a letter. All the orders in which they can stand are sorted like words in a dictionary, and numbered from zero.\n${question}`;
      },
    },
  },
};
