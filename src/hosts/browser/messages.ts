/** Reads what a tab sends. Only what the page itself could have said reaches the machine. */
import { attempt } from 'es-toolkit';
import { isSwitch } from '#base/controls.ts';
import { MODIFIED_KEYS, type Key } from '#base/keyboard.ts';
import { REWIND_KEY } from '../key-queue.ts';
import { fieldsOf } from '../web/contents.ts';
import type { FromPage } from '../web/display/protocol.ts';

const PLAIN_KEY =
  /^(?:[^\p{Cc}\p{Cs}]|Ctrl\+[@-_]|Enter|Esc|Tab|Backspace|Del|Ins|Up|Down|Left|Right|Home|End|PgUp|PgDn|F[1-9]|F10)$/u;

const isKey = (key: unknown): key is Key =>
  typeof key === 'string' && (PLAIN_KEY.test(key) || MODIFIED_KEYS.test(key) || isSwitch(key) || key === REWIND_KEY);

const isNumber = (value: unknown): value is number => Number.isFinite(value);

/** Undefined for anything that is not a whole and sound message. */
export function readMessage(json: string): FromPage | undefined {
  const [, parsed] = attempt((): unknown => JSON.parse(json));
  const { kind, key, text, dot, speed } = fieldsOf(parsed);
  const { x, y } = fieldsOf(dot);
  switch (kind) {
    case 'tap':
    case 'press':
    case 'release':
      return isKey(key) ? { kind, key } : undefined;
    case 'paste':
      return typeof text === 'string' ? { kind, text: Buffer.from(text).toString() } : undefined;
    case 'point':
      return isNumber(x) && isNumber(y) ? { kind, dot: { x, y } } : undefined;
    case 'speed':
      return speed === 'max' || (isNumber(speed) && speed > 0) ? { kind, speed } : undefined;
    case 'pause':
    case 'restart':
      return { kind };
    default:
      return undefined;
  }
}
