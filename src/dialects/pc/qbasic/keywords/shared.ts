/** The keywords that GW-BASIC has too. QBasic's own may extend them. */
import { amend, type Amendment } from '#dialects/pc/basic/amend.ts';
import { pcConventions } from '#dialects/pc/basic/conventions.ts';
import { pcKeywords } from '#dialects/pc/basic/keywords.ts';
import type { FunctionKeyword, Keyword, StatementKeyword } from '#engine/compile/keyword.ts';
import type { QBasic } from '../basic.ts';
import { destination } from '../compile/labels.ts';
import { LIMITS } from '../types.ts';

export const sharedKeywords: Keyword<QBasic>[] = pcKeywords({ ...pcConventions(LIMITS), destination });

const byKindAndName = new Map(sharedKeywords.map((each) => [`${each.kind} ${each.name}`, each]));

export const sharedStatement = (name: string): Omit<StatementKeyword<QBasic>, 'impliedRule'> =>
  byKindAndName.get(`statement ${name}`) as StatementKeyword<QBasic>;

export const sharedFunction = (name: string): FunctionKeyword<QBasic> =>
  byKindAndName.get(`function ${name}`) as FunctionKeyword<QBasic>;

export const amending = <Node>(name: string, amendment: Amendment<QBasic, Node>): Keyword<QBasic> =>
  amend(sharedStatement(name) as StatementKeyword<QBasic, Node>, amendment);
