import { once } from 'es-toolkit';
import { type Keywords, priced } from '#engine/compile/keyword.ts';
import { BASIC_ENDINGS, type Dialect } from '#engine/dialect.ts';
import { Language } from '#engine/program/language.ts';
import { ORIC_PRECEDENCE } from '#grammar/oric.ts';
import { definedFunctionKeywords } from '../microsoft/defined-functions.ts';
import { commonKeywords } from '../microsoft/keywords.ts';
import type { OricBasic } from './basic/basic.ts';
import { bootOric } from './basic/boot.ts';
import { SHARED_KEYWORD_COSTS } from './basic/costs.ts';
import { branchKeywords } from './basic/keywords/branches.ts';
import { hiresKeywords } from './basic/keywords/hires.ts';
import { keyboardKeywords } from './basic/keywords/keyboard.ts';
import { loopKeywords } from './basic/keywords/loops.ts';
import { machineCodeKeywords } from './basic/keywords/machine-code.ts';
import { memoryKeywords } from './basic/keywords/memory.ts';
import { numberKeywords } from './basic/keywords/numbers.ts';
import { printKeywords } from './basic/keywords/print.ts';
import { programKeywords } from './basic/keywords/program.ts';
import { screenKeywords } from './basic/keywords/screen.ts';
import { soundKeywords } from './basic/keywords/sound.ts';
import { arrayTapeKeywords, tapeKeywords } from './basic/keywords/tape.ts';
import { variableKeywords } from './basic/keywords/variables.ts';
import { ORIC1_BUGS } from './basic/oric1-bugs.ts';
import { HIGHEST_LINE } from './basic/program.ts';
import { scan } from './basic/scanner.ts';
import { TAPE } from './basic/tape/form.ts';
import { suits } from './basic/trial.ts';
import { BASIC_1_0, BASIC_1_1, type Version } from './basic/version.ts';
import { RECORDINGS } from './cassette/forms.ts';
import { DISK_IMAGE } from './sedoric/image/format.ts';
import { sedoricKeywords } from './sedoric/keywords.ts';
import { atmosRecogniser, recogniseOric1 } from './formats/recognise.ts';
import { STICK_INTERFACES } from './hardware/printer-port.ts';

const FUNCTION_CALL_BYTES = 16;

function oricLanguage(version: Version, ownKeywords: Keywords<OricBasic>): Language<OricBasic> {
  const keywords: Keywords<OricBasic> = [
    ...commonKeywords,
    ...definedFunctionKeywords(FUNCTION_CALL_BYTES),
    priced(SHARED_KEYWORD_COSTS),
    ...variableKeywords,
    ...branchKeywords,
    ...loopKeywords,
    ...numberKeywords,
    ...memoryKeywords,
    ...printKeywords,
    ...screenKeywords,
    ...keyboardKeywords,
    ...hiresKeywords,
    ...soundKeywords,
    ...machineCodeKeywords,
    ...programKeywords,
    ...tapeKeywords,
    ...sedoricKeywords,
    ...ownKeywords,
    priced(version.ownCosts),
  ];
  return new Language({ keywords, precedence: ORIC_PRECEDENCE, scan: (line, offset) => scan(version, line, offset) });
}

function oricDialect(
  model: Pick<Dialect, 'name' | 'title' | 'sibling' | 'recognise'>,
  version: Version,
  ownKeywords: Keywords<OricBasic>,
): Dialect {
  const language = once(() => oricLanguage(version, ownKeywords));
  return {
    ...model,
    get language() {
      return language();
    },
    analysis: () => import('./basic/advice/analysis.ts'),
    editor: { endings: BASIC_ENDINGS, hasLineNumbers: true, isCrunched: true },
    promptHelp: [
      ['EDIT 10', 'show line 10, with the cursor on it'],
      ['Ctrl+A', 'copy the character under the cursor into the new line'],
      ['CSAVE "NAME"', 'save the program, as a tape in the folder'],
      ['CLOAD "NAME"', 'load it again'],
    ],
    options: {
      stick: {
        flag: '--stick <interface>',
        help: "the Oric's joystick interface, plugged in from the start",
        choices: STICK_INTERFACES,
      },
    },
    forms: [TAPE, ...RECORDINGS],
    archives: [DISK_IMAGE],
    lineNotation: { highest: HIGHEST_LINE, isComputed: true },
    boot: (environment, extended = language()) => bootOric(extended, version, environment),
  };
}

export const oric1 = oricDialect(
  { name: 'oric1', title: 'Oric-1', sibling: { name: 'atmos', label: 'Other Oric' }, recognise: recogniseOric1 },
  BASIC_1_0,
  ORIC1_BUGS,
);

const recogniseAtmos = atmosRecogniser((model, tape) => {
  const [{ language }, version] = model === 'atmos' ? [atmos, BASIC_1_1] : [oric1, BASIC_1_0];
  return suits((environment) => bootOric(language as Language, version, environment), tape);
});

export const atmos: Dialect = oricDialect(
  { name: 'atmos', title: 'Oric Atmos', sibling: { name: 'oric1', label: 'Other Oric' }, recognise: recogniseAtmos },
  BASIC_1_1,
  arrayTapeKeywords,
);
