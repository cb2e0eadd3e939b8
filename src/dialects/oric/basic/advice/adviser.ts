import type { Adviser, Remark } from '#engine/adviser.ts';
import type { OricBasic } from '../basic.ts';
import { LONGEST_TYPED_LINE } from '../console.ts';
import { nameOfError } from '../errors.ts';
import { readListing } from '../listing.ts';
import { DISK_SYSTEM, isDiskStatement } from '../sedoric.ts';
import { differences } from './differences.ts';
import { clashingNames, hiddenKeywordAt, silentlyHiddenKeywords } from './names.ts';

function longLines({ program, version }: OricBasic, typedLength: (line: number) => number): Remark[] {
  return program.lines.flatMap(({ number, tokens }, line) => {
    const shortest = `${number}${program.detokenise(tokens.replaceAll(version.tokens.tokenOf('?'), '?'))}`.length;
    const length = typedLength(line);
    if (length <= LONGEST_TYPED_LINE) return [];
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

export function oricAdviser(basic: OricBasic): Adviser {
  return {
    messageOf(reason) {
      const name = nameOfError(reason);
      return `${name[0]}${name.slice(1).toLowerCase()} error`;
    },
    rowsOf: (file) => readListing(basic, file),
    explain: ({ place }) => hiddenKeywordAt(basic, place),
    lacking(place, { keyword }, isFaulty) {
      if (keyword !== '!' && !isFaulty) return undefined;
      return isDiskStatement(basic, place) ? DISK_SYSTEM : undefined;
    },
    warnings: (typedLength) => [
      ...silentlyHiddenKeywords(basic),
      ...clashingNames(basic),
      ...longLines(basic, typedLength),
      ...differences(basic),
    ],
  };
}
