/** Works out a file's dialect, by asking each how sure it is that the file is its own. */
import { InputError, catchInputError } from '#base/errors.ts';
import { dialectNamed, DIALECTS } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Dialect } from '#engine/dialect.ts';
import { codeOf, fencedLines } from '#engine/listing/article.ts';
import { numberedRows } from '#engine/listing/numbered-lines.ts';
import { readText } from '#engine/listing/text.ts';
import { countLines, SURENESS } from '#engine/recogniser.ts';
import { Session } from './session.ts';

function surest(
  dialects: readonly Dialect[],
  ask: (dialect: Dialect, leader?: Dialect) => number | undefined,
): Dialect | undefined {
  let leader: Dialect | undefined;
  let best = SURENESS.possible;
  for (const dialect of dialects) {
    const sureness = ask(dialect, leader) ?? SURENESS.no;
    if (sureness === SURENESS.certain) return dialect;
    if (sureness >= best) [leader, best] = [dialect, sureness];
  }
  return leader;
}

function soundListing(dialect: Dialect, file: ProgramFile): string[] | undefined {
  const session = new Session({ dialect });
  return catchInputError(() => {
    session.load(file);
    return session.faults().length > 0 ? undefined : session.listing();
  });
}

function dialectOfText(file: ProgramFile, dialects: readonly Dialect[]): Dialect | undefined {
  const { lines } = readText(file, true);
  const fenced = fencedLines(lines);
  const body = fenced.length > 0 ? fenced.map((index) => lines[index]) : lines;
  const code = numberedRows(body).map((index) => codeOf(body[index]));
  const families = [...new Set(dialects.map(({ recognise }) => recognise.words))];
  const listingIn = (name: string): string[] | undefined => soundListing(dialectNamed(name, dialects), file);
  return surest(dialects, ({ recognise }, leader) => {
    const lead = (voters: readonly string[]): number => {
      const votes = (words: readonly RegExp[] = []): number =>
        words.reduce((sum, word) => sum + countLines(voters, word), 0);
      return votes(recognise.words) - Math.max(0, ...families.filter((words) => words !== recognise.words).map(votes));
    };
    return recognise.listing?.({ lines, body, code, leader: leader?.name, lead, listingIn });
  });
}

/** @throws InputError when the file is not a program. */
export function chooseDialect(file: ProgramFile, dialects: readonly Dialect[] = DIALECTS): Dialect {
  const dialect =
    dialects.find(({ recognise }) => recognise.names?.test(file.name)) ??
    surest(dialects, ({ recognise }) => recognise.bytes?.(file)) ??
    dialectOfText(file, dialects);
  if (dialect) return dialect;
  throw new InputError(`${file.name} is not a program: it has no lines that read as BASIC`);
}
