import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTape, writeTape } from '#dialects/oric/formats/tap.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { converse, fileOf, open } from '../../support/machine.ts';

const RUNS = { seed: 1983, numRuns: 40 };

const name = fc.constantFrom('A', 'B2', 'X%', 'Z(1)');
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    name,
    fc.nat(999_999).map(String),
    fc.constantFrom('.5', '1.25', '1E+20'),
    fc
      .tuple(tie('expression'), fc.constantFrom('+', '-', '*', '^', '<=', ' AND ', ' OR '), tie('expression'))
      .map((parts) => parts.join('')),
    fc.tuple(fc.constantFrom('', 'ABS', 'SIN', 'PEEK'), tie('expression')).map(([call, inner]) => `${call}(${inner})`),
  ),
}));
const words = fc.stringMatching(/^[A-Za-z][A-Za-z0-9 ,.?]{0,12}[a-z]$/);
const statement = fc.oneof(
  fc.tuple(name, expression).map((sides) => sides.join('=')),
  fc.tuple(words, expression).map(([text, value]) => `PRINT "${text}";${value}`),
  fc.tuple(expression, fc.nat(63_999)).map(([test, line]) => `IF ${test} THEN ${line}`),
  words.map((text) => `DATA ${text}`),
  words.map((text) => `REM ${text}`),
);
const listing = fc
  .array(statement, { minLength: 1, maxLength: 6 })
  .map((statements) => statements.map((text, index) => `${10 * index + 10} ${text}`));

function loaded(dialect: string, program: string | Uint8Array) {
  const session = open(dialect);
  session.load(fileOf(program));
  return session.listing();
}

test.each(['oric1', 'gwbasic', 'qbasic'])('%s lists what it was given', (dialect) => {
  const property = fc.property(listing, (lines) => {
    // GW-BASIC marks a whole number that is too large for an integer.
    expect(loaded(dialect, lines.join('\n')).map((line) => line.replaceAll('!', ''))).toEqual(lines);
  });
  fc.assert(property, RUNS);
});

test.each([
  ['atmos', 'CSAVE "P"', 'P.TAP'],
  ['atmos', 'CSAVE "P.BAS"', 'P.BAS'],
  ['gwbasic', 'SAVE "P"', 'P.BAS'],
  ['gwbasic', 'SAVE "P",A', 'P.BAS'],
  ['gwbasic', 'SAVE "P",P', 'P.BAS'],
  ['qbasic', 'SAVE "P"', 'P.BAS'],
])('in %s, what %s writes loads as the same program', (dialect, save, file) => {
  const property = fc.property(listing, (lines) => {
    const disk = new MemoryDisk();
    disk.write('OLD.BAS', Buffer.from(lines.join('\n')));
    converse(dialect, [dialect === 'atmos' ? 'CLOAD "OLD"' : 'LOAD "OLD"', save], { disk });
    expect(loaded(dialect, disk.read(file) ?? '')).toEqual(loaded(dialect, lines.join('\n')));
  });
  fc.assert(property, { ...RUNS, numRuns: 10 });
});

test('any parts come back from a tape', () => {
  const part = fc.record({
    kind: fc.constantFrom('program' as const, 'block' as const),
    name: fc.string({ maxLength: 16 }),
    autoruns: fc.boolean(),
    start: fc.nat(0xbfff),
    data: fc.uint8Array({ minLength: 1 }),
    missing: fc.constant(0),
  });
  const property = fc.property(fc.array(part, { minLength: 1 }), (parts) => {
    expect(readTape(fileOf(writeTape(parts)))).toMatchObject(parts);
  });
  fc.assert(property, RUNS);
});
