import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '#dialects/chip8/assembler/assembler.ts';
import { disassemble } from '#dialects/chip8/assembler/disassembler.ts';
import { INSTRUCTIONS } from '#dialects/chip8/machine/instructions.ts';
import { folderWith, typein } from '../../support/command.ts';
import { started } from '../../support/machine.ts';
import { bytesOf } from './support.ts';

const assembled = (source: string) => assemble('game.asm', source.split('|'));

describe('the assembler', () => {
  test.each([
    ['CLS|RET|SYS 0x345|JP 0x234|CALL 0x456|JP V0, 0x300', '00E0 00EE 0345 1234 2456 B300'],
    ['SE V1, 2|SNE V1, 2|SE V1, V2|SNE V1, V2|SKP V1|SKNP V1', '3102 4102 5120 9120 E19E E1A1'],
    ['LD V1, 2|ADD V1, 2|LD V1, V2|OR V1, V2|AND V1, V2|XOR V1, V2', '6102 7102 8120 8121 8122 8123'],
    ['ADD V1, V2|SUB V1, V2|SHR V1, V2|SUBN V1, V2|SHL V1, V2|SHR V1', '8124 8125 8126 8127 812E 8116'],
    ['LD I, 0x123|RND V1, 7|DRW V1, V2, 3|ADD I, V1|LD F, V1|LD B, V1', 'A123 C107 D123 F11E F129 F133'],
    ['LD V1, DT|LD V1, K|LD DT, V1|LD ST, V1|LD [I], V1|LD V1, [I]', 'F107 F10A F115 F118 F155 F165'],
    ['SCD 3|SCR|SCL|EXIT|LOW|HIGH|LD HF, V1|LD R, V1|LD V1, R', '00C3 00FB 00FC 00FD 00FE 00FF F130 F175 F185'],
    ['CLS2|SCU 3|SAVE V1, V2|LOAD V2, V1|PLANE 3|AUDIO|PITCH V1', '0230 00D3 5122 5213 F301 F002 F13A'],
    ['LDL I, far|far: LDL I, 0xFEDC', 'F000 0204 F000 FEDC'],
    ['r = V3|HF = 7|LD r, V1|LD V1, R|LD V1, hf', '8310 8130 6107'],
    ['DB 10, 0x10, #10, $10, 0b10, -1|DW 0x1234|DS 2', '0A 10 10 10 02 FF 1234 0000'],
    ['top: JP Bottom|bottom:|LD I, top + 1', '1202 A201'],
    ['SIZE = 3|AREA EQU SIZE * SIZE - 1|score = VA|ADD score, -AREA', '7AF8'],
    ['dot: #.|.#||########.#|#........#', '80 40 FF 80 40 40'],
  ])('%s', (source, opcodes) => {
    expect(assembled(source)).toEqual(bytesOf(opcodes));
  });

  test.each([
    ['CLS|MOV V0, 1', '2: MOV is not an instruction'],
    ['JP nowhere|CLS', '1: nowhere is not defined'],
    ['a:|A:', '2: A is already defined'],
    ['DT = 1', '1: DT is a reserved word'],
    ['LD V0, 256', '1: 256 is out of range: it must be from -128 to 255'],
    ['DRW V0, V1, 16', '1: 16 is out of range: it must be from 0 to 15'],
    ['JP V1, 0x300', '1: wrong operands: expected JP address or JP V0, address'],
    ['DB 1,', '1: a number or a name is missing'],
    ['DB 1x', '1: 1x is not a number'],
    ['##|###', "2: this row has 3 dots, and the picture's first has 2"],
    ['DS 65024|CLS', "2: the program is too large: XO-CHIP's memory has room for 65024 bytes"],
  ])('refuses %s', (source, message) => {
    expect(() => assembled(source)).toThrow(`game.asm:${message}`);
  });

  test('reads a file as people save it', () => {
    const session = started('chip8', '\ufeff; café\r\n\r\n\tld\u00a0va ,1 ; one\r\nEnd:jp END\r\n\x1a', {
      name: 'A.ASM',
    });
    expect(session.memory().slice(0x200, 0x205)).toEqual(bytesOf('6A01 1202 00'));
  });
});

describe('the disassembler', () => {
  test('tells code, sprites and data apart', () => {
    expect(disassemble(bytesOf('A20A D012 A20C A203 1208 3C81 6001'), 'vip')).toEqual([
      '        LD   I, sprite_20A         ; 200  A20A',
      'code_202:',
      '        DRW  V0, V1, 2             ; 202  D012',
      '        LD   I, data_20C           ; 204  A20C',
      '        LD   I, code_202 + 1       ; 206  A203',
      'code_208:',
      '        JP   code_208              ; 208  1208',
      'sprite_20A:',
      '        ..####..                   ; 20A',
      '        #......#                   ; 20B',
      'data_20C:',
      '        DB   0x60, 0x01            ; 20C',
    ]);
  });

  test('gives text that assembles to the same bytes', () => {
    // Mostly real instructions, whose addresses lie in and around the program, at odd places too.
    const instruction = fc.tuple(fc.constantFrom(...INSTRUCTIONS), fc.nat(0xfff)).map(([form, fields]) => {
      const operands = form.operands.includes('address') ? 0x1fe + (fields % 70) : fields;
      const opcode = form.opcode | (operands & ~form.mask);
      return [opcode >> 8, opcode & 255, ...(form.size > 2 ? [2, fields % 70] : [])];
    });
    const pieces = fc.array(fc.oneof({ arbitrary: instruction, weight: 9 }, fc.tuple(fc.nat(255))), { size: 'medium' });
    const programs = fc.oneof(
      pieces.map((each) => Uint8Array.from(each.flat())),
      fc.uint8Array({ size: 'medium' }),
    );
    const comesBack = fc.property(programs, fc.constantFrom('vip', 'schip', 'xochip'), (bytes, variant) => {
      expect(assemble('game.asm', disassemble(bytes, variant))).toEqual(bytes);
    });
    fc.assert(comesBack, { seed: 1, numRuns: 500 });
  });
});

describe('the command', () => {
  test('lists a binary as assembly that runs', () => {
    const { stdout } = typein(['list', 'a.ch8'], { cwd: folderWith({ 'a.ch8': bytesOf('00E0 1202') }) });
    expect(stdout).toContain('CLS');
    expect(typein(['run', 'a.asm'], { cwd: folderWith({ 'a.asm': stdout }) }).status).toBe(0);
  });

  test.each([
    ['a.ch8', new Uint8Array(65025), 'a.ch8 is too large: it has 65025 bytes, and XO-CHIP has room for 65024'],
    [
      'a.ch8',
      'start: CLS\r\nJP start\r\n\x1a',
      'a.ch8 is text, and not a CHIP-8 binary: if it is assembly, name it .asm',
    ],
    ...['a.8o', 'a.ch8', 'a.asm', 'a.txt'].map((name) => [
      name,
      '# A game\n: main\n\tloop again\n',
      `${name} is Octo source, which typein does not compile: save it from Octo as a .ch8 file`,
    ]),
    ['a.ch8', '', 'a.ch8 is empty'],
    ['a.asm', '; to do', 'a.asm has no instructions'],
    ['a.asm', 'CLS\nJP start', 'a.asm:2: start is not defined'],
  ])('refuses a bad %s in one line (%#)', (name, content, message) => {
    const { status, stderr } = typein(['run', name], { cwd: folderWith({ [name]: content }) });
    expect([status, stderr]).toEqual([2, `typein: ${message}\n`]);
  });
});
