import { seededRandom } from "@domecek/shared/kit/random.ts";
import { range } from "@domecek/shared/kit/range.ts";
import { checkEulerTrail, findEulerTrail } from "@domecek/shared/problems/euler-trail/index.ts";
import eulerianTrail from "eulerian-trail";
import { race } from "./measure.ts";

export default function* () {
  for (const length of [1e5, 1e6]) {
    const random = seededRandom("bench");
    const tour = range(length).map(() => random.below(length / 10));
    const edges = random.shuffled(tour.map((vertex, step) => [vertex, tour[(step + 1) % length]]));
    yield race({
      name: `Euler trail, ${length.toLocaleString("en")} edges`,
      ours: () => findEulerTrail({ edges }).vertices,
      peers: { "eulerian-trail": () => eulerianTrail({ edges }) },
      essence: (vertices) => checkEulerTrail({ edges }, { solvable: true, vertices }).verdict,
      atLeast: 15,
    });
  }
}

const path = (length, name = (vertex) => vertex) => range(length).map((vertex) => [name(vertex), name(vertex + 1)]);
const word = (vertex) => `v${vertex.toString(36)}`;
const lines = (edges) => edges.map((edge) => edge.join(" ")).join("\n");

export const worstCases = [
  {
    name: "a path of 200,000 edges",
    verb: "solve",
    body: () => JSON.stringify({ edges: path(200_000, word), strokes: true }),
  },
  { name: "the same as text", verb: "solve", body: () => lines(path(200_000, word)) },
  {
    name: "200,000 strokes",
    verb: "solve",
    body: () =>
      JSON.stringify({ edges: range(200_000).map((edge) => [word(2 * edge), word(2 * edge + 1)]), strokes: true }),
  },
  {
    name: "a path of 170,000 edges",
    verb: "check",
    body: () => JSON.stringify({ input: lines(path(170_000)), answer: range(170_001).join(" ") }),
  },
  ...["splice", "queue", "depth-first"].map((method) => ({
    name: `${method} on 200,000 edges`,
    verb: "trace",
    query: { method },
    body: () => JSON.stringify({ edges: [...path(100_000), ...range(100_000).map((vertex) => [vertex, vertex])] }),
  })),
  { name: "1,000 vertices with no positions", verb: "picture.svg", body: () => lines(path(999)) },
];

export const growth = {
  size: 20_000,
  unit: "edges",
  power: 1,
  input: (size) => ({ edges: path(size) }),
};
