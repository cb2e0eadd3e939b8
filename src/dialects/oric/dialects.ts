import { ORIC_PRECEDENCE } from '../../../grammar/oric.ts';
import type { Dialect } from '../../engine/dialect.ts';
import { priced } from '../../engine/compile/keyword.ts';
import { Language } from '../../engine/program/language.ts';
import { definedFunctionKeywords } from '../microsoft/defined-functions.ts';
import { commonKeywords } from '../microsoft/keywords.ts';
import type { OricBasic } from './basic.ts';
import { bootOric } from './boot.ts';
import { conventions } from './conventions.ts';
import { SHARED_KEYWORD_COSTS } from './costs.ts';
import { branchRevisions } from './keywords/branches.ts';
import { hardwareKeywords } from './keywords/hardware.ts';
import { hiresKeywords } from './keywords/hires.ts';
import { keyboardKeywords } from './keywords/keyboard.ts';
import { loopKeywords } from './keywords/loops.ts';
import { machineCodeKeywords } from './keywords/machine-code.ts';
import { mathematicsKeywords } from './keywords/mathematics.ts';
import { memoryKeywords } from './keywords/memory.ts';
import { numberKeywords } from './keywords/numbers.ts';
import { printKeywords } from './keywords/print.ts';
import { programKeywords, programRevisions } from './keywords/program.ts';
import { screenKeywords } from './keywords/screen.ts';
import { soundKeywords } from './keywords/sound.ts';
import { arrayTapeKeywords, tapeKeywords } from './keywords/tape.ts';
import { variableRevisions } from './keywords/variables.ts';
import { ORIC1_BUGS } from './oric1-bugs.ts';
import { revised, type Revision } from './revision.ts';
import { scan } from './scanner.ts';
import { BASIC_1_0, BASIC_1_1, type Version } from './version.ts';

const FUNCTION_CALL_BYTES = 16;

function oricDialect(name: string, title: string, version: Version, bugs: readonly Revision[] = []): Dialect {
  const keywords = [
    ...priced(commonKeywords(conventions), SHARED_KEYWORD_COSTS),
    ...priced(definedFunctionKeywords(FUNCTION_CALL_BYTES), SHARED_KEYWORD_COSTS),
    ...loopKeywords,
    ...numberKeywords,
    ...mathematicsKeywords,
    ...memoryKeywords,
    ...printKeywords,
    ...screenKeywords,
    ...keyboardKeywords,
    ...hardwareKeywords,
    ...hiresKeywords,
    ...soundKeywords,
    ...machineCodeKeywords,
    ...programKeywords,
    ...tapeKeywords,
    ...(version.hasNewerTapeCommands ? arrayTapeKeywords : []),
  ];
  const language = new Language<OricBasic>({
    keywords: priced(
      revised(keywords, [...variableRevisions, ...branchRevisions, ...programRevisions, ...bugs]),
      version.ownCosts,
    ),
    precedence: ORIC_PRECEDENCE,
    scan: (tokens, offset) => scan(version, tokens, offset),
  });
  return {
    name,
    title,
    language,
    boot: (environment, extended = language) => bootOric(extended, version, environment),
  };
}

export const oric1 = oricDialect('oric1', 'Oric-1', BASIC_1_0, ORIC1_BUGS);
export const atmos = oricDialect('atmos', 'Oric Atmos', BASIC_1_1);
