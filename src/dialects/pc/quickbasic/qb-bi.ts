/**
 * What QB.BI declared, for programs that include it without bringing it: the registers that CALL INTERRUPT takes, and
 * the procedures of QuickBASIC's own library.
 */
import type { Bytes } from '#engine/program/line-store.ts';

export const GENERAL = ['ax', 'bx', 'cx', 'dx', 'bp', 'si', 'di', 'flags'] as const;
export const WITH_SEGMENTS = [...GENERAL, 'ds', 'es'] as const;

const recordOf = (name: string, fields: readonly string[]): Bytes[] => [
  `TYPE ${name}`,
  ...fields.map((field) => `  ${field} AS INTEGER`),
  'END TYPE',
];

/** PDS 7 had the same declarations in QBX.BI. */
export const isQbBi = (name: Bytes): boolean => /(?:^|[\\/:])QBX?\.BI$/i.test(name.trim());

export const qbBi = (): Bytes[] => [
  ...recordOf('RegType', GENERAL),
  ...recordOf('RegTypeX', WITH_SEGMENTS),
  'DECLARE SUB Interrupt (number AS INTEGER, before AS RegType, after AS RegType)',
  'DECLARE SUB InterruptX (number AS INTEGER, before AS RegTypeX, after AS RegTypeX)',
  'DECLARE SUB Absolute (offset AS INTEGER)',
  'DECLARE SUB Int86Old (number AS INTEGER, before() AS INTEGER, after() AS INTEGER)',
  'DECLARE SUB Int86XOld (number AS INTEGER, before() AS INTEGER, after() AS INTEGER)',
];
