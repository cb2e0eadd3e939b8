/** The values in a DATA statement or a reply to INPUT, which the ROM read with one routine. */
import type { Item } from '#dialects/microsoft/basic.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { round } from '#numbers/oric-real.ts';
import { readNumber, type NumberRead } from '#numbers/oric-text.ts';
import { costOfLiteral, type Timing } from './costs.ts';
import { INTEGER, toInteger } from './types.ts';
import type { Version } from './version.ts';

const QUOTED = /^([ \t]*")([^"]*)"?[ \t]*/;
const UNQUOTED = /^([ \t]*)([^,:]*)/;
/** A number is read as in a statement, so a remark can follow it. */
const NUMBER = /^([ \t]*)([^,:']*)/;

export interface ScannedItem extends Item {
  /** Where its text starts. */
  readonly start: number;
  /** Where its comma is, or whatever else ends it. */
  readonly end: number;
}

/** Finds the value that some text starts with. Where it ends depends on the type that is wanted. */
export function scanItem(rest: Bytes, type: ValueType, { hidesRemarks }: Version): ScannedItem {
  if (hidesRemarks && /^ *'/.test(rest)) {
    return { text: '', isQuoted: false, isMalformed: false, start: 0, end: rest.length };
  }
  const quoted = type === STRING ? QUOTED.exec(rest) : null;
  const [whole = '', opening, text] = quoted ?? (type === STRING ? UNQUOTED : NUMBER).exec(rest) ?? [];
  const following = rest.charAt(whole.length);
  const isQuoted = quoted !== null;
  return {
    text,
    isQuoted,
    isMalformed: isQuoted && !(hidesRemarks ? ',:' : ",:'").includes(following),
    start: opening.length,
    end: hidesRemarks && following === "'" ? rest.length : whole.length,
  };
}

/** Reads values from text as the program runs, which takes time. */
export class ItemParser {
  constructor(private readonly timing: Timing) {}

  readNumber(text: Bytes): NumberRead {
    this.timing.spend(costOfLiteral(text));
    return readNumber(text);
  }

  /** Undefined if the item is not of the type. */
  parse({ text, isMalformed }: Item, type: ValueType): number | Bytes | undefined {
    if (type === STRING) return isMalformed ? undefined : text;
    const { value, isComplete } = this.readNumber(text);
    if (!isComplete) return undefined;
    return type === INTEGER ? toInteger(round(value)) : round(value);
  }
}
