/** A Quick Library held compiled procedures, which a program only declared. typein loads none, and says so. */
import type { Places } from '#engine/program/places.ts';
import { stemOf } from '../qbasic/data/scope.ts';
import type { Module } from '../qbasic/module.ts';

const MOST_NAMED = 3;

/** What a program needs, if its faults are in statements that use procedures which it declares but does not define. */
export function libraryNeededBy(places: Places, { outline, faults }: Module): string | undefined {
  const declared = new Set<string>();
  for (const [, { keyword, operands }] of places.from(places.start))
    if (keyword === 'DECLARE') declared.add(stemOf(operands.at(1)?.text ?? ''));
  const faulty = faults.flatMap(({ place }) => places.statementAt(place) ?? []);
  const used = faulty.flatMap(({ keyword, lexemes }) => (keyword === 'DECLARE' ? [] : lexemes));
  const names = new Set(used.flatMap(({ kind, text }) => (kind === 'name' ? stemOf(text) : [])));
  const missing = [...names].filter((name) => declared.has(name) && !outline.procedures.has(name));
  if (missing.length === 0) return undefined;
  const more = missing.length > MOST_NAMED ? ' and others' : '';
  return `a Quick Library or another module for ${missing.slice(0, MOST_NAMED).join(', ')}${more}`;
}
