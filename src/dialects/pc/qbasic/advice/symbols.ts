/** What each name in a program stands for. Names are looked up as the compiler did when it checked the program. */
import { withSuffix } from '#dialects/pc/basic/names.ts';
import type { Identity } from '#engine/analysis/analysis.ts';
import { bracketStep, wordOf, type Use } from '#engine/analysis/uses.ts';
import type { Lexeme } from '#grammar/tokens.ts';
import { layoutByName, type DataLayout } from '../data/layouts.ts';
import { stemOf, type Named } from '../data/scope.ts';
import type { Module } from '../module.ts';
import type { Context } from '../text/outline.ts';

type Part = Pick<Use, 'offset' | 'end' | 'symbol'>;

const contextOf = ({ outline }: Module, { place }: Use): Context => outline.contexts.get(place) ?? outline.context;

/** The variable that a name lies in, and how it is written. A dot is part of a name, unless a record is before it. */
function variableOf({ scope, letterTypes }: Context, { text, symbol }: Use): [Named | undefined, string] {
  const isArray = symbol.kind === 'array';
  const head = isArray ? text : text.split('.', 1)[0];
  const written = head !== text && scope.find(head, letterTypes, false)?.layout.fields ? head : text;
  return [scope.find(written, letterTypes, isArray), written];
}

function fieldNamed(record: DataLayout | undefined, written: string): Identity | undefined {
  const field = record?.fields?.get(stemOf(written));
  return field && { kind: 'field', name: stemOf(written), scope: record?.name, type: field.layout.name };
}

function procedureNamed({ outline }: Module, { letterTypes }: Context, written: string): Identity | undefined {
  const name = [withSuffix(written, letterTypes), stemOf(written)].find((each) => outline.procedures.has(each));
  const procedure = outline.procedures.get(name ?? '');
  if (!name || !procedure) return undefined;
  const result = layoutByName(procedure.heading.name, procedure.letterTypes);
  return { kind: 'procedure', name, type: procedure.keyword === 'SUB' ? undefined : result.name };
}

export function identify(module: Module, use: Use): Identity | undefined {
  const { text, statement, index, isTarget } = use;
  const { keyword = '', lexemes, operands } = statement;
  const context = contextOf(module, use);
  const before = wordOf(lexemes[index - 1]);
  if (isTarget && module.outline.labels.has(text)) return { kind: 'label', name: text };
  if (keyword === 'TYPE' || (before === 'AS' && module.records.has(text) && !/^(?:OPEN|NAME|FIELD)$/.test(keyword)))
    return { kind: 'type', name: text };
  if (keyword === 'AS' && index === 0) return fieldNamed(module.recordsByStatement.get(statement), text);
  const isNamingProcedure = /^(?:CALL|SUB|FUNCTION)$/.test(keyword) && operands[0] === lexemes[index];
  const procedure =
    (isNamingProcedure || (keyword === 'DECLARE' && index === 2)) && procedureNamed(module, context, text);
  if (procedure) return procedure;
  // The parameters of DECLARE stand for nothing, and nor does the name of a block of COMMON.
  if (keyword === 'DECLARE' || (keyword === 'COMMON' && wordOf(lexemes[index + 1]) === '/')) return undefined;

  const [named, written] = variableOf(context, use);
  if (!named) return procedureNamed(module, context, text);
  const { kind, layout, isShared } = named;
  const name = stemOf(written) + layout.suffix;
  const isGlobal = !context.procedure || named === module.main.find(name, context.letterTypes, kind === 'array');
  return { kind, name, scope: isGlobal ? undefined : context.procedure?.heading.name, type: layout.name, isShared };
}

/** The lexeme after the brackets that follow a name. */
function afterSubscripts({ statement: { lexemes }, index }: Use): Lexeme | undefined {
  let [at, depth] = [index + 1, 0];
  do depth += bracketStep(lexemes[at++]);
  while (depth > 0 && at < lexemes.length);
  return lexemes.at(at);
}

/** The record and each of the fields in `ship.place.x` or `ships(1).place.x`. Undefined for any other name. */
export function partsOf(module: Module, use: Use): Part[] | undefined {
  if (use.symbol.kind !== 'variable' && use.symbol.kind !== 'array') return undefined;
  const [named, written] = variableOf(contextOf(module, use), use);
  let layout = named?.layout;
  if (!layout?.fields) return undefined;
  const tail = use.hasBrackets ? afterSubscripts(use) : undefined;
  const path = tail?.kind === 'field' ? tail.text : use.text.slice(written.length + 1);
  const parts: Part[] = [{ offset: use.offset, end: use.offset + written.length, symbol: use.symbol }];
  let offset = (tail?.offset ?? parts[0].end) + 1;
  for (const name of path.split('.')) {
    const symbol = fieldNamed(layout, name);
    if (!symbol) break;
    parts.push({ offset, end: offset + name.length, symbol });
    layout = layout?.fields?.get(symbol.name)?.layout;
    offset += name.length + 1;
  }
  return parts;
}
