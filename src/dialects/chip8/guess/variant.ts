/** The earliest variant that has room for a program, and every instruction that it can reach. */
import { survey, type Code } from '../assembler/survey.ts';
import { PROGRAM_START } from '../machine/memory.ts';
import { fieldOf } from '../machine/operands.ts';
import { VARIANTS, type VariantName } from '../machine/settings.ts';
import { patternOf } from './flow.ts';

/** A two-page program starts by jumping here, to install its patch. */
const INSTALLER = 0x260;
/** Data is seldom taken for more instructions in a row than this. */
const LONGEST_LIKENESS = 8;

/**
 * Whether this soon runs into something that is no instruction, whichever way it goes. It is then data, which a path
 * reaches after a call that never returns or a skip that always skips. Sprites are full of 00FF.
 */
function isData(code: ReadonlyMap<number, Code>, address: number, steps = LONGEST_LIKENESS): boolean {
  const found = code.get(address);
  if (!found || patternOf(found) === '0NNN') return true;
  return steps > 0 && found.successors.length > 0 && found.successors.every((next) => isData(code, next, steps - 1));
}

/** An ordinary program may start with the same jump, but it does not go on to call machine code there. */
function isTwoPage(program: Uint8Array, code: ReadonlyMap<number, Code>): boolean {
  const { entry } = VARIANTS['two-page'];
  const first = code.get(PROGRAM_START);
  if (!first || patternOf(first) !== '1NNN' || first.target !== INSTALLER) return false;
  let address = INSTALLER;
  while (address < entry && code.get(address)?.successors[0] === address + 2 && !isData(code, address, 0)) address += 2;
  return address < entry && isData(code, address, 0) && PROGRAM_START + program.length > entry;
}

function originOf(code: Code): VariantName {
  const isLargeSprite = patternOf(code) === 'DXYN' && fieldOf(code.opcode, 'nibble') === 0;
  return isLargeSprite ? 'schip' : code.instruction.origin;
}

export function variantFor(program: Uint8Array): VariantName {
  if (PROGRAM_START + program.length > VARIANTS.vip.memorySize) return 'xochip';
  const { code } = survey(program, 'xochip');
  if (isTwoPage(program, code)) return 'two-page';
  const later = [...code.values()].filter((each) => originOf(each) !== 'vip' && !isData(code, each.address));
  return later.some((each) => originOf(each) === 'xochip') ? 'xochip' : later.length > 0 ? 'schip' : 'vip';
}
