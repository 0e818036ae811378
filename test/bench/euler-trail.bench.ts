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
