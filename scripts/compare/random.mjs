// A seeded source of choices, so that a seed always gives the same programs.

/** Each program has a source of its own, so that it does not depend on how many came before it. */
export function randomFor(seed, index) {
  let state = Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  const fraction = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  const pick = (choices) => choices[between(0, choices.length - 1)];
  return {
    fraction,
    /** A whole number; both ends are included. */
    between,
    pick,
    chance: (probability) => fraction() < probability,
    /** Calls one of the functions. */
    oneOf: (...makers) => pick(makers)(),
    /** A list of `low` to `high` results of `make`. */
    several: (low, high, make) => Array.from({ length: between(low, high) }, (_, i) => make(i)),
  };
}
