/** How the loops are written. The dialects pair them in different ways, so each adds the behaviour. */
import { counters, forLoop, nothing } from '#grammar/common.ts';
import { expression } from '#grammar/expressions.ts';

export const FOR = {
  name: 'FOR',
  syntax: 'FOR counter = start TO limit [STEP step]',
  help: 'Starts a loop that NEXT closes. It is skipped if it starts past its limit.',
  example: '10 FOR I=1 TO 3:PRINT I:NEXT',
  rule: forLoop,
} as const;

export const NEXT = {
  name: 'NEXT',
  syntax: 'NEXT [counter, ...]',
  help: 'Steps a FOR loop on, and goes round again unless it has passed its limit.',
  example: '10 FOR I=1 TO 3:PRINT I:NEXT I',
  rule: counters,
} as const;

export const WHILE = {
  name: 'WHILE',
  syntax: 'WHILE condition',
  help: 'Repeats the statements up to WEND for as long as the condition holds.',
  example: '10 WHILE N<3:N=N+1:PRINT N:WEND',
  rule: expression,
} as const;

export const WEND = {
  name: 'WEND',
  help: 'Goes back to its WHILE.',
  example: WHILE.example,
  rule: nothing,
  checksEndFirst: true,
} as const;
