/** Takes the control codes of Epson's and IBM's printers out of what is sent to one. */
import type { Bytes } from '../core/line-store.ts';

const ESCAPE = 0x1b;
const DELETE = 0x7f;

/** The commands after ESC, by what follows them. Any other stands alone. */
const ONE_ARGUMENT = ' !%+-/3AIJNQRSUW_aijklmpqrstwx\x19';
const TWO_ARGUMENTS = '$?\\cef';
const TAB_STOPS = 'BDb';
const DOT_COLUMNS = 'KLYZ';
/** The modes of ESC * from here up have three bytes to a column. */
const FIRST_24_PIN_MODE = 32;

type Reader<Result = void> = Generator<Bytes, Result, number>;

function* skip(count: number): Reader {
  for (let left = count; left > 0; left--) yield '';
}

function* skipCounted(bytesEach: number): Reader {
  const low = yield '';
  yield* skip((low + 256 * (yield '')) * bytesEach);
}

function* skipCommand(): Reader {
  const command = String.fromCharCode(yield '');
  if (ONE_ARGUMENT.includes(command)) yield* skip(1);
  else if (TWO_ARGUMENTS.includes(command)) yield* skip(2);
  else if (TAB_STOPS.includes(command)) while ((yield '') !== 0);
  else if (DOT_COLUMNS.includes(command)) yield* skipCounted(1);
  else if (command === '*') yield* skipCounted((yield '') < FIRST_24_PIN_MODE ? 1 : 3);
  else if (command === '(' || command === '[' || command === '^') {
    yield* skip(1);
    yield* skipCounted(command === '^' ? 2 : 1);
  }
  // The page's length is in lines, or after a zero in inches.
  else if (command === 'C' && (yield '') === 0) yield* skip(1);
}

/** Is given each byte, and answers with its text. */
function* readText(): Reader<never> {
  let text = '';
  let previous = '';
  for (;;) {
    const code = yield text;
    const character = String.fromCharCode(code);
    if (character === '\r' || character === '\n') text = previous + character === '\r\n' ? '' : '\n';
    else text = (character >= ' ' && code !== DELETE) || character === '\t' || character === '\f' ? character : '';
    previous = character;
    if (code === ESCAPE) yield* skipCommand();
  }
}

/** A command may be split between calls. What is left has no control code but tab, LF and form feed. */
export function epsonFilter(): (bytes: Bytes) => Bytes {
  const reader = readText();
  reader.next(0);
  return (bytes) => Array.from(bytes, (byte) => reader.next(byte.charCodeAt(0)).value).join('');
}
