/** The time and the date. */
import { fail } from '#base/errors.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { operand, text } from '#engine/compile/parameters.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { assignedValue } from '#grammar/pc-language.ts';
import { isDosYear, twoDigits } from '../../hardware/calendar.ts';
import { define, type PcBasic } from '../basic.ts';
import { SINGLE } from '../types.ts';

const TIME = /^ *(\d\d?)(?:[:.](\d\d?)(?:[:.](\d\d?)(?:[:.]\d\d?)?)?)? *$/;
const DATE = /^ *(\d\d?)[-/](\d\d?)[-/](\d{1,4}) *$/;
const LAST_SHORT_YEAR_AFTER_2000 = 77;

function fieldsOf(pattern: RegExp, text: Bytes): number[] {
  const [, ...fields]: (string | undefined)[] = pattern.exec(text) ?? fail('illegalQuantity');
  return fields.map((field) => Number(field ?? 0));
}

function setTime({ calendar }: PcBasic, text: Bytes): void {
  const [hours, minutes, seconds] = fieldsOf(TIME, text);
  if (hours > 23 || minutes > 59 || seconds > 59) fail('illegalQuantity');
  calendar.seconds = hours * 3600 + minutes * 60 + seconds;
}

function setDate({ calendar }: PcBasic, text: Bytes): void {
  const [month, day, written] = fieldsOf(DATE, text);
  const year = written >= 100 ? written : written + (written <= LAST_SHORT_YEAR_AFTER_2000 ? 2000 : 1900);
  if (month < 1 || month > 12 || day < 1 || day > 31 || !isDosYear(year)) fail('illegalQuantity');
  calendar.date = { year, month, day };
}

export const timeKeywords: Keyword<PcBasic>[] = [
  define.function({
    name: 'TIMER',
    help: 'The seconds since midnight.',
    example: '10 T=TIMER:WHILE TIMER<T+1:WEND:PRINT "A SECOND LATER"',
    gives: SINGLE,
    run: (basic) => basic.numbers.toSingle(basic.calendar.seconds),
  }),
  define.function({
    name: 'TIME$',
    help: 'The time of day, as "hh:mm:ss".',
    example: '10 PRINT TIME$',
    gives: STRING,
    run: ({ calendar }) => calendar.time.map(twoDigits).join(':'),
  }),
  define.function({
    name: 'DATE$',
    help: 'The date, as "mm-dd-yyyy".',
    example: '10 PRINT DATE$',
    gives: STRING,
    run: ({ calendar: { date } }) => [date.month, date.day, date.year].map(twoDigits).join('-'),
  }),
  define.statementWithRule({
    name: 'TIME$',
    syntax: 'TIME$ = "hh[:mm[:ss]]"',
    help: "Sets the time of day, and TIMER with it. The host's clock is left alone.",
    example: '10 TIME$="8:30":PRINT TIME$',
    rule: assignedValue,
    takes: (value) => [operand(text, value)],
    run: setTime,
  }),
  define.statementWithRule({
    name: 'DATE$',
    syntax: 'DATE$ = "mm-dd-[yy]yy"',
    help: "Sets the date. The host's calendar is left alone.",
    example: '10 DATE$="7/4/86":PRINT DATE$',
    rule: assignedValue,
    takes: (value) => [operand(text, value)],
    run: setDate,
  }),
];
