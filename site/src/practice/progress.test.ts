import { expect, test } from "vitest";
import { Progress } from "./progress.ts";

function storeWith(value = null) {
  const store = {
    value,
    getItem: () => store.value,
    setItem: (_, written) => Object.assign(store, { value: written }),
  };
  return store;
}

test("five first answers in a row solve a level, and a slip starts the count again", () => {
  const progress = new Progress(() => storeWith());
  for (const isRight of [true, true, false, true, true, true, true])
    progress.record("p", 2, progress.nextSeed("p", 2), isRight);
  expect(progress.of("p", 2)).toMatchObject({ solved: false, streak: 4 });
  expect(progress.record("p", 2, "3", true)).toBe(false);
  progress.record("p", 2, "8", true);
  progress.record("p", 2, "9", false);
  expect([progress.of("p", 2).solved, progress.of("p", 1).solved]).toEqual([true, false]);
});

test("format 1 opens whole, and is written back in the same shape", () => {
  const level = { solved: true, streak: 5, tried: ["1", "2", "3", "4", "5"] };
  const store = storeWith(JSON.stringify({ version: 1, levels: { "euler-trail/1": level } }));
  new Progress(() => store).record("gcd", 3, "a", false);
  const levels = { "euler-trail/1": level, "gcd/3": { solved: false, streak: 0, tried: ["a"] } };
  expect(JSON.parse(store.value)).toEqual({ version: 1, levels });
});

test("a later format is left untouched", () => {
  const store = storeWith('{"version":2}');
  new Progress(() => store).record("p", 1, "1", true);
  expect(store.value).toBe('{"version":2}');
});

test("blocked storage loses nothing while the page is open", () => {
  const progress = new Progress(() => {
    throw new Error("blocked");
  });
  progress.record("p", 1, "1", true);
  expect(progress.of("p", 1).streak).toBe(1);
});
