type Counts = Promise<(number | undefined)[][]>;

const counted = new WeakMap<object, Counts>();

/** Three languages show the same experiment, which needs running only once. */
export function countOnce(experiment: object, count: () => Counts): Counts {
  const counts = counted.get(experiment) ?? count();
  counted.set(experiment, counts);
  return counts;
}
