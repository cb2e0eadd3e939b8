import type { Keyword } from '#engine/compile/keyword.ts';
import { assignmentKeywords } from './assignment.ts';
import type { Basic, Conventions } from './basic.ts';
import { commandKeywords } from './commands.ts';
import { jumpKeywords } from './jumps.ts';
import { stringKeywords } from './strings.ts';

/** The keywords that every dialect has. */
export function commonKeywords(conventions: Conventions): Keyword<Basic>[] {
  return [
    ...assignmentKeywords(conventions),
    ...jumpKeywords(conventions),
    ...commandKeywords,
    ...stringKeywords(conventions),
  ];
}
