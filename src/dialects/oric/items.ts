/** The values in a DATA statement or a reply to INPUT, which the ROM read with one routine. */
import type { Bytes } from '../../core/line-store.ts';
import { STRING, type ValueType } from '../../core/values.ts';
import type { Item } from '../common/data-reader.ts';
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
