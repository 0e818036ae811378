import { canonicalLabel, isLabel, type Label } from "../../kit/label.ts";

/** 0! to 18!, the last factorial that a double holds exactly. */
const FACTORIALS = [1];
for (let n = 1; n <= 18; n++) FACTORIALS.push(FACTORIALS[n - 1] * n);

function areDistinctLabels(items: readonly Label[]): boolean {
  const keys = items.map(canonicalLabel);
  for (let index = 0; index < keys.length; index++) {
    if (!isLabel(items[index])) return false;
    for (let earlier = 0; earlier < index; earlier++) if (keys[earlier] === keys[index]) return false;
  }
  return true;
}

/**
 * The permutation of a few distinct items, with no bigint and no tree. `undefined` leaves any other
 * input, valid or not, to the general method.
 */
export function unrankFew(items: readonly Label[], rank: number): Label[] | undefined {
  const size = items.length;
  if (size === 0 || size >= FACTORIALS.length || rank < 0 || rank >= FACTORIALS[size]) return undefined;
  if (!areDistinctLabels(items)) return undefined;
  const line = items.slice();
  let rest = rank;
  for (let place = 0; place < size - 1; place++) {
    const block = FACTORIALS[size - 1 - place];
    const digit = Math.floor(rest / block) | 0;
    rest -= digit * block;
    // The free items stay in order behind the placed ones.
    const chosen = line[place + digit];
    for (let hole = place + digit; hole > place; hole--) line[hole] = line[hole - 1];
    line[place] = chosen;
  }
  return line;
}
