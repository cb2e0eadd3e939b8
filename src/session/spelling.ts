/** Which word a mistyped one stands for. */

/** Characters that are taken for one another in a printed listing. */
export const LOOK_ALIKES: Readonly<Partial<Record<string, string>>> = {
  O: '0',
  o: '0',
  0: 'O',
  l: '1I',
  I: '1',
  1: 'I',
  S: '5$',
  5: 'S',
  B: '8',
  8: 'B',
  Z: '2',
  2: 'Z',
};

/** How many characters must be changed, added, dropped or swapped with their neighbours. */
function slipsBetween(typed: string, word: string): number {
  const table = [Array.from({ length: word.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    for (let j = 1; j <= word.length; j++) {
      const changed = table[i - 1][j - 1] + (typed[i - 1] === word[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      row.push(Math.min(changed, table[i - 1][j] + 1, row[j - 1] + 1, isSwap ? table[i - 2][j - 2] + 1 : Infinity));
    }
    table.push(row);
  }
  return table[typed.length][word.length];
}

/** The words that are within so many slips of a typed one, the nearest first. */
export function nearMisses(typed: string, words: Iterable<string>, most: number = 1): string[] {
  return [...words]
    .filter((word) => Math.abs(word.length - typed.length) <= most)
    .map((word) => ({ word, slips: slipsBetween(typed, word) }))
    .filter(({ slips }) => slips > 0 && slips <= most)
    .sort((a, b) => a.slips - b.slips)
    .map(({ word }) => word);
}
