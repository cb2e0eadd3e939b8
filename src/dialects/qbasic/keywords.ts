import type { FunctionKeyword, Keyword, StatementKeyword } from '../../core/keyword.ts';
import { pcConventions } from '../pc/conventions.ts';
import { pcKeywords } from '../pc/keywords.ts';
import type { QBasic } from './basic.ts';
import { destination } from './compile/labels.ts';
import { addressKeywords } from './keywords/addresses.ts';
import { arrayKeywords } from './keywords/arrays.ts';
import { choiceKeywords } from './keywords/choices.ts';
import { declarationKeywords } from './keywords/declarations.ts';
import { fileKeywords } from './keywords/files.ts';
import { loopKeywords } from './keywords/loops.ts';
import { mathsKeywords } from './keywords/maths.ts';
import { packingKeywords } from './keywords/packing.ts';
import { procedureKeywords } from './keywords/procedures.ts';
import { programKeywords } from './keywords/program.ts';
import { recordKeywords } from './keywords/records.ts';
import { sleepKeyword } from './keywords/sleep.ts';
import { stringKeywords } from './keywords/strings.ts';
import { typeKeywords } from './keywords/types.ts';
import { LIMITS } from './types.ts';

/** Finds the keywords that GW-BASIC has too, for those that QBasic extends. */
export interface SharedKeywords {
  statement(name: string): Omit<StatementKeyword<QBasic>, 'impliedRule'>;
  function(name: string): FunctionKeyword<QBasic>;
}

const inherited: Keyword<QBasic>[] = pcKeywords({ ...pcConventions(LIMITS), destination });

const byKindAndName = new Map(inherited.map((each) => [`${each.kind} ${each.name}`, each]));

const find = (kind: string, name: string): unknown => byKindAndName.get(`${kind} ${name}`);

const shared: SharedKeywords = {
  statement: (name) => find('statement', name) as StatementKeyword<QBasic>,
  function: (name) => find('function', name) as FunctionKeyword<QBasic>,
};

export const qbKeywords: Keyword<QBasic>[] = [
  ...inherited,
  ...fileKeywords,
  ...loopKeywords,
  ...choiceKeywords(shared),
  ...procedureKeywords,
  ...declarationKeywords,
  ...typeKeywords,
  ...recordKeywords(shared),
  ...arrayKeywords(shared),
  ...mathsKeywords,
  ...stringKeywords,
  ...packingKeywords,
  ...addressKeywords,
  ...programKeywords(shared),
  sleepKeyword,
];
