import type { Remark, Survey } from '#engine/analysis/adviser.ts';
import { analyserOf } from '#engine/analysis/basic.ts';
import { lackedBy } from '#dialects/oric/sedoric/lacking.ts';
import { byName } from '#engine/analysis/uses.ts';
import type { OricBasic } from '../basic.ts';
import { LONGEST_TYPED_LINE } from '../console.ts';
import { nameOfError } from '../errors.ts';
import { typedName } from '../types.ts';
import { differences } from './differences.ts';
import { clashingNames, hiddenKeywordAt, knownToDiskSystem, silentlyHiddenKeywords } from './names.ts';

function longLines({ basic: { program, version }, lines }: Survey<OricBasic>): Remark[] {
  return program.lines.flatMap(({ number, tokens }, line) => {
    const { length } = lines[line];
    if (length <= LONGEST_TYPED_LINE) return [];
    const shortest = `${number}${program.detokenise(tokens.replaceAll(version.tokens.tokenOf('?'), '?'))}`.length;
    return {
      line,
      offset: tokens.length,
      message: `this line has ${length} characters, and an Oric lets you type only ${LONGEST_TYPED_LINE}`,
      suggestion:
        shortest <= LONGEST_TYPED_LINE
          ? 'it fits with ? for PRINT, and no space after its number'
          : 'split it, or load the program from a tape',
    };
  });
}

export const analyse = analyserOf((basic: OricBasic) => ({
  messageOf(reason) {
    const name = nameOfError(reason);
    return `${name[0]}${name.slice(1).toLowerCase()} error`;
  },
  identify: byName(({ text, symbol }) => {
    const { name, type } = typedName(text);
    return { kind: symbol.kind, name: symbol.name.slice(0, -text.length) + name, type: type.name };
  }),
  // What follows `!` is for the disk system or for machine code to read.
  admits: ({ keyword }) => keyword !== '!',
  hiddenUseOf: knownToDiskSystem,
  explain: ({ place }) => hiddenKeywordAt(basic, place),
  lacking: (place, { keyword }, isFaulty) => (keyword === '!' || isFaulty ? lackedBy(basic, place) : undefined),
  warnings: (survey) => [silentlyHiddenKeywords, clashingNames, longLines, differences].flatMap((find) => find(survey)),
}));

export { addressAt } from './addresses.ts';
