import type { Label } from "@domecek/shared/kit/label.ts";
import type { EulerInput } from "@domecek/shared/problems/euler-trail/types.ts";
import type { Paper } from "../../quiz/paper.ts";

/** For each vertex, the degrees of its neighbours. Graphs that differ only in their labels agree in these. */
function shapeOf({ edges }: EulerInput): string {
  const exits = edges.flatMap(([from, to]) => [
    { from, to },
    { from: to, to: from },
  ]);
  const neighboursOf = (vertex: Label): Label[] => exits.filter(({ from }) => from === vertex).map(({ to }) => to);
  const degreesAround = (vertex: Label): number[] => neighboursOf(vertex).map((other) => neighboursOf(other).length);
  const vertices = [...new Set(edges.flat())];
  return JSON.stringify(vertices.map((vertex) => degreesAround(vertex).sort()).sort());
}

export const paper: Paper<EulerInput> = {
  // The closed trails of level 1 are all one figure, with its labels shuffled.
  kinds: { 1: ["open-trail"] },
  shapeOf,
  words: {
    cs: {
      task: () =>
        "Nakreslete graf jedním tahem: každou hranou projděte právě jednou. Do vrcholů se smíte vracet, ale zatočit můžete jen v nich. Vypište čísla vrcholů v pořadí, v jakém jimi procházíte.",
      others:
        "Správných tahů je mnoho. Jděte po vypsaných vrcholech a škrtejte hrany: každou musíte škrtnout právě jednou.",
    },
    sl: {
      task: () =>
        "Narišite graf z eno potezo: po vsaki povezavi pojdite natanko enkrat. V vozlišča se smete vračati, zavijete pa lahko samo v njih. Zapišite številke vozlišč v vrstnem redu, v katerem jih obiščete.",
      others:
        "Pravilnih sprehodov je veliko. Sledite zapisanim vozliščem in črtajte povezave: vsako morate prečrtati natanko enkrat.",
    },
    en: {
      task: () =>
        "Draw the graph in one stroke, going along every edge exactly once. You may come back to a vertex, and may turn only at one. List the vertices in the order in which you visit them.",
      others:
        "Many trails are right. Follow the student's vertices and cross out the edges: each must be crossed out exactly once.",
    },
  },
};
