// The bytes are from the description of the tokenised format in PC-BASIC's manual.
import { expect, test } from 'vitest';
import { GwProgram } from '#dialects/pc/gwbasic/program.ts';
import { GW_TOKENS, TANDY_TOKENS } from '#dialects/pc/gwbasic/tokens.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { converse, fileOf } from '../../../support/machine.ts';

const program = new GwProgram(GW_TOKENS);

test.each([
  ['PRINT 9,10,256', '\x91 \x1a,\x0f\x0a,\x1c\x00\x01'],
  ['A=&HFF-&O7', 'A\xe7\x0c\xff\x00\xea\x0b\x07\x00'],
  ['A=1.5*1#', 'A\xe7\x1d\x00\x00\x40\x81\xeb\x1f\x00\x00\x00\x00\x00\x00\x00\x81'],
  ['IF A THEN 5 ELSE 300', '\x8b A \xcd \x0e\x05\x00 :\xa1 \x0e\x2c\x01'],
  ["WHILE A'end", '\xb1\xe9 A:\x8f\xd9end'],
  ['DATA 1,"a:b":SYSTEM', '\x84 1,"a:b":\xfe\x83'],
  ['TOTAL=FNA(LOF(1))\\CVI("\x82")', 'TOTAL\xe7\xd1A(\xff\xa5(\x12))\xf4\xfd\x81("\x82")'],
  ['OPTION BASE 1', '\xb8 BASE 1'],
])('%s is stored as the original stored it, and listed again', (text, bytes) => {
  expect(program.tokenise(text)).toBe(bytes);
  expect(program.detokenise(bytes)).toBe(text);
});

test('only Tandy reserves NOISE', () => {
  expect(program.tokenise('NOISE')).toBe('NOISE');
  expect(new GwProgram(TANDY_TOKENS).tokenise('NOISE')).toBe('\xfe\xa4');
});

test('LOAD stops at a line with no number', () => {
  const disk = new MemoryDisk();
  disk.write('PART.BAS', fileOf('10 A=1\nPRINT\n20 A=2\n').bytes);
  const { output } = converse('gwbasic', ['LOAD "PART"', 'LIST'], { disk });
  expect(output).toBe('Ok\nDirect statement in file\nOk\n10 A=1\nOk\n');
});

test('a pasted line arrives whole, however long', () => {
  const line = `10 REM ${'X'.repeat(300)}`;
  expect(converse('gwbasic', [line, 'LIST']).output).toBe(`Ok\n${line}\nOk\n`);
});
