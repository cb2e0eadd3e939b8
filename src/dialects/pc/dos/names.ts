/** DOS's file names: eight letters, and three more after a dot. */

const ILLEGAL = /["*+,/:;<=>?[\\\]|\p{Cc}]/u;

/** DOS made capitals of the plain letters only. */
export const inCapitals = (name: string): string => name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

function wholeHalvesOf(name: string): [trunk: string, extension: string] {
  const [trunk, extension = ''] = inCapitals(name).split('.');
  return [trunk.trimEnd(), extension.trimEnd()];
}

/** The two halves of a name, cut to length as DOS cut them. */
export function halvesOf(name: string): [trunk: string, extension: string] {
  const [trunk, extension] = wholeHalvesOf(name);
  return [trunk.slice(0, 8).trimEnd(), extension.slice(0, 3).trimEnd()];
}

export const shortName = (name: string): string => halvesOf(name).join('.').replace(/\.$/, '');

/** As DOS would have spelt it, had it not cut it. */
export const longName = (name: string): string => wholeHalvesOf(name).join('.').replace(/\.$/, '');

export const isLegalName = (name: string): boolean => /^[^. ][^.]*\.?[^.]*$/.test(name) && !ILLEGAL.test(name);

export const isShortName = (name: string): boolean => isLegalName(name) && shortName(name) === inCapitals(name);

/** `?` is any letter or none, and `*` fills the rest of its half with `?`. */
export function matchesPattern(name: string, pattern: string): boolean {
  const halves = halvesOf(name);
  return halvesOf(pattern).every((half, index) => {
    const wanted = half.replace(/\*.*/, '????????').padEnd(8).slice(0, 8);
    return Array.from(halves[index].padEnd(8)).every((letter, at) => wanted[at] === '?' || wanted[at] === letter);
  });
}

export const hasWildcard = (written: string): boolean => /[*?]/.test(written);
