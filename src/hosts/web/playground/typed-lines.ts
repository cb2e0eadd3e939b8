/** Makes in the editor's text the change that was made at the prompt, and leaves the rest as it was written. */
import { numberedRows } from '#engine/listing/numbered-lines.ts';

const numberOf = (row: string): number => Number(/^\s*\d+/.exec(row)?.[0] ?? NaN);

const byNumber = (listing: readonly string[]): Map<number, string> =>
  new Map(listing.map((row) => [numberOf(row), row] as const).filter(([number]) => !Number.isNaN(number)));

/** `before` and `after` are the machine's listings. */
export function withTypedLines(text: string, before: readonly string[], after: readonly string[]): string {
  if (text.trim() === '') return after.join('\n');
  const [old, now] = [byNumber(before), byNumber(after)];
  const all = text.split('\n');
  // An article's own sentences may start with numbers. QBasic's lines need have none.
  const numbered = old.size === before.length ? numberedRows(all) : [];
  const span = { start: numbered.at(0) ?? 0, end: (numbered.at(-1) ?? all.length - 1) + 1 };
  const rows = all.slice(span.start, span.end).filter((row) => now.has(numberOf(row)) || !old.has(numberOf(row)));
  for (const [number, line] of now) {
    if (old.get(number) === line) continue;
    const same = rows.findLastIndex((row) => numberOf(row) === number);
    const higher = rows.findIndex((row) => numberOf(row) > number);
    if (same >= 0) rows[same] = line;
    else rows.splice(higher >= 0 ? higher : rows.findLastIndex((row) => row.trim() !== '') + 1, 0, line);
  }
  return [...all.slice(0, span.start), ...rows, ...all.slice(span.end)].join('\n');
}
