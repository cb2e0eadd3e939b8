import type { Identity } from '#engine/analysis/analysis.ts';
import { analyserOf } from '#engine/analysis/basic.ts';
import type { Use } from '#engine/analysis/uses.ts';
import { messageOf } from '../basic/errors.ts';
import { lackingOnPc } from '../basic/lacking.ts';
import { withSuffix } from '../basic/names.ts';
import type { QBasic } from './basic.ts';
import { stemOf } from './data/scope.ts';
import { QB_MESSAGES } from './errors.ts';
import type { Module } from './module.ts';
import { labelOf } from './text/scanner.ts';

/** Looks a name up as the compiler did when it checked the program. */
function identify({ outline, main }: Module, { text, place, hasBrackets, isTarget }: Use): Identity | undefined {
  const { scope, procedure, letterTypes } = outline.contexts.get(place) ?? outline.context;
  if (isTarget && outline.labels.has(text)) return { kind: 'label', name: text };
  // A dot is part of a name, unless a record stands before it.
  const [head] = text.split('.');
  const written = scope.find(head, letterTypes, false)?.layout.fields && !hasBrackets ? head : text;
  const named = scope.find(written, letterTypes, hasBrackets);
  if (!named) {
    const name = [withSuffix(text, letterTypes), stemOf(text)].find((each) => outline.procedures.has(each));
    return name === undefined ? undefined : { kind: 'procedure', name };
  }
  const isGlobal = named === main.find(written, letterTypes, hasBrackets);
  return {
    kind: named.kind,
    name: stemOf(written) + named.layout.suffix,
    scope: isGlobal ? undefined : procedure?.heading.name,
  };
}

export const analyse = analyserOf(({ program, symbols: { module }, toUnicode }: QBasic) => ({
  messageOf: (reason) => messageOf(reason, QB_MESSAGES),
  originOf(line) {
    const { row, text } = program.originOf(line);
    const source = toUnicode(text);
    return { row, typed: source, source };
  },
  labelOf: (tokens) => labelOf(tokens)?.name,
  identify: (name) => identify(module, name),
  problems: module.faults,
  lacking(_, statement) {
    const isAbsolute = statement.keyword === 'CALL' && statement.operands.at(0)?.text === 'ABSOLUTE';
    return isAbsolute && !program.definesSub('ABSOLUTE') ? '8086 code' : lackingOnPc(statement);
  },
}));
