import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGwProgram, readGwProgram, writeGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import { chooseDialect } from '#session/choose-dialect.ts';

const fileOf = (hex: string) => ({ name: 'P.BAS', bytes: Buffer.from(hex.replaceAll(' ', ''), 'hex') });
/** 10 GOTO 10, and 20 SCREEN 5. */
const TOKENISED = fileOf('ff 7812 0a00 89200e0a00 00 8012 1400 c82016 00 0000 1a');

test('a zero inside a number does not end its line', () => {
  expect(readGwProgram(TOKENISED).lines.map(({ number }) => number)).toEqual([10, 20]);
  expect(chooseDialect(TOKENISED).name).toBe('tandy');
});

test('PLAY S$,A$ is for a Tandy, and PLAY MID$(S$,2) is not', () => {
  expect(chooseDialect(fileOf('ff 7c12 0a00 fe9320 5324 2c 4124 00 0000')).name).toBe('tandy');
  expect(chooseDialect(fileOf('ff 7f12 0a00 fe9320 ff83 28 5324 2c 13 29 00 0000')).name).toBe('gwbasic');
});

test('a cut-off file gives its whole lines and a warning', () => {
  const notices: string[] = [];
  const cut = { name: 'P.BAS', bytes: TOKENISED.bytes.subarray(0, 16) };
  expect(readGwProgram(cut, { notice: (message) => notices.push(message) }).lines).toHaveLength(1);
  expect(notices).toEqual(['P.BAS is cut off or damaged after line 10']);
});

test.each(['fffe 3100 3000', 'feff 0031 0030', 'ffd8 ffe0 0010'])('UTF-16 and JPEG are no programs: %s', (hex) => {
  expect(isGwProgram(fileOf(hex).bytes)).toBe(false);
});

test('both forms round-trip', () => {
  const line = fc.record({ number: fc.nat(65529), tokens: fc.string() });
  const property = fc.property(fc.array(line), fc.boolean(), (lines, isProtected) => {
    const bytes = writeGwProgram({ lines, spareByte: '' }, isProtected);
    expect(readGwProgram({ name: 'P.BAS', bytes }).lines).toEqual(lines);
  });
  fc.assert(property, { seed: 1 });
});
