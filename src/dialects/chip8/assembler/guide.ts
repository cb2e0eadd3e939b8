/** Assembly as an editor sees it: the words of a row, and help on each instruction. */
import type { Lexer, Token } from '#engine/analysis/guide.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import { INSTRUCTIONS } from '../machine/instructions.ts';

/** By each instruction's pattern. */
const HELP: Readonly<Partial<Record<string, string>>> = {
  '00E0': 'Clears the screen.',
  '00EE': 'Goes back to the instruction after the last CALL.',
  '0NNN': "Calls the VIP's own machine code.",
  '1NNN': 'Jumps.',
  '2NNN': 'Calls a subroutine, which RET comes back from.',
  '3XNN': 'Skips the next instruction if Vx is the byte.',
  '4XNN': 'Skips the next instruction unless Vx is the byte.',
  '5XY0': 'Skips the next instruction if the registers are equal.',
  '6XNN': 'Sets Vx to the byte.',
  '7XNN': 'Adds the byte to Vx, and leaves VF alone.',
  '8XY0': 'Copies Vy to Vx.',
  '8XY1': 'Sets each bit of Vx that is set in Vy. The VIP also cleared VF.',
  '8XY2': 'Clears each bit of Vx that is clear in Vy. The VIP also cleared VF.',
  '8XY3': 'Flips each bit of Vx that is set in Vy. The VIP also cleared VF.',
  '8XY4': 'Adds Vy to Vx. VF is 1 if it carries.',
  '8XY5': 'Takes Vy from Vx. VF is 1 unless it borrows.',
  '8XY6': 'Sets Vx to Vy shifted right, and VF to the bit that is lost. Vy may be left out.',
  '8XY7': 'Sets Vx to Vy less Vx. VF is 1 unless it borrows.',
  '8XYE': 'Sets Vx to Vy shifted left, and VF to the bit that is lost. Vy may be left out.',
  '9XY0': 'Skips the next instruction unless the registers are equal.',
  ANNN: 'Points I at the address.',
  BNNN: 'Jumps to the address plus V0.',
  CXNN: 'Sets Vx to a random number, with only the bits that the byte has.',
  DXYN: 'Flips the dots of the sprite at I, of so many rows, at Vx and Vy. VF is 1 if any went dark.',
  EX9E: 'Skips the next instruction if the key in Vx is down.',
  EXA1: 'Skips the next instruction unless the key in Vx is down.',
  FX07: 'Reads the delay timer.',
  FX0A: 'Waits for a key.',
  FX15: 'Sets the delay timer, which counts down 60 times a second.',
  FX18: 'Sounds the buzzer for so many sixtieths of a second.',
  FX1E: 'Adds Vx to I.',
  FX29: 'Points I at the sprite of the digit in Vx.',
  FX33: "Stores Vx's three decimal digits at I.",
  FX55: 'Stores V0 to Vx at I. The VIP left I just after them.',
  FX65: 'Loads V0 to Vx from I. The VIP left I just after them.',
  '0230': 'Clears both pages of the 64 by 64 screen.',
  '00CN': 'SUPER-CHIP: scrolls down by so many rows.',
  '00FB': 'SUPER-CHIP: scrolls right by four dots.',
  '00FC': 'SUPER-CHIP: scrolls left by four dots.',
  '00FD': 'SUPER-CHIP: ends the program.',
  '00FE': 'SUPER-CHIP: changes to the screen of 64 by 32.',
  '00FF': 'SUPER-CHIP: changes to the screen of 128 by 64.',
  FX30: 'SUPER-CHIP: points I at the large sprite of the digit in Vx.',
  FX75: 'SUPER-CHIP: keeps V0 to Vx in the flags.',
  FX85: 'SUPER-CHIP: loads V0 to Vx from the flags.',
  '00DN': 'XO-CHIP: scrolls up by so many rows.',
  '5XY2': 'XO-CHIP: stores Vx to Vy at I.',
  '5XY3': 'XO-CHIP: loads Vx to Vy from I.',
  F000: 'XO-CHIP: points I at any address in 64 KB.',
  FN01: 'XO-CHIP: chooses the planes that are drawn on, cleared and scrolled.',
  F002: "XO-CHIP: takes the buzzer's pattern from the 16 bytes at I.",
  FX3A: "XO-CHIP: sets the pitch of the buzzer's pattern.",
};

const entryOf = (syntax: string, help: string): KeywordEntry => {
  return { kind: 'statement', name: syntax.split(' ')[0], syntax, help, example: '' };
};

export const entries: readonly KeywordEntry[] = [
  ...INSTRUCTIONS.map(({ pattern, mnemonic, operands }) =>
    entryOf(`${mnemonic} ${operands.join(', ')}`.trim(), `${HELP[pattern] ?? ''} Its opcode is ${pattern}.`.trim()),
  ),
  entryOf('DB byte, ...', 'Puts bytes in the program.'),
  entryOf('DW word, ...', 'Puts words in the program, each with its high byte first.'),
  entryOf('DS count', 'Puts so many zeros in the program.'),
];

const MNEMONICS = new Set(entries.map(({ name }) => name));
/** The registers, and the words such as DT that every variant's instructions have. */
const FIXED_WORD = /^(?:V[\dA-F]|[IKFB]|[DS]T|EQU)$/;
const PIECE =
  /(?<comment>;.*)|(?<string>(?<=^\s*|:\s*)[#.]+(?=\s*(?:;|$)))|(?<number>[\d#$]\w*)|(?<name>[A-Z_]\w*)|(?<operator>[-+*=])|\S/gi;

function kindOfName(word: string, rest: string, isFirst: boolean): Token['kind'] {
  if (FIXED_WORD.test(word)) return 'keyword';
  if (/^\s*:/.test(rest)) return 'label';
  return isFirst && MNEMONICS.has(word) && !/^(?:\s*=|\s+EQU\s)/i.test(rest) ? 'keyword' : 'name';
}

export const lexer: Lexer = (row) => {
  const tokens: Token[] = [];
  for (const { 0: written, index: start, groups = {} } of row.matchAll(PIECE)) {
    const [text, end] = [written.toUpperCase(), start + written.length];
    const found = (Object.keys(groups).find((name) => groups[name] !== undefined) ?? 'mark') as Token['kind'];
    const isFirst = (tokens.at(-1)?.text ?? ':') === ':';
    tokens.push({ kind: found === 'name' ? kindOfName(text, row.slice(end), isFirst) : found, text, start, end });
  }
  return tokens;
};
