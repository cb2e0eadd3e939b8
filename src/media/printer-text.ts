/**
 * Takes printers' control codes out of what is sent to one: Epson's and IBM's, a LaserJet's PCL, and ANSI's.
 * The makers gave the same letters different meanings, so a command takes arguments only if they have its shape.
 */
import type { Bytes } from '#engine/program/line-store.ts';

const ESCAPE = '\x1b';
/** A command is read once this much has come, or its line has ended. */
const LONGEST_COMMAND = 64;
/** The modes of ESC * from here up have three bytes to a column. */
const FIRST_24_PIN_MODE = 32;

/** A count, low byte first. The widest carriage had 3,264 columns of dots. */
const COUNT = String.raw`(?!\r\n)(?<count>.[\0-\x0c])`;

/** What may follow ESC. The first that fits is the command. Any other is one character. */
const COMMANDS: readonly RegExp[] = [
  // Epson and IBM: bit images, and commands that say how long they are.
  String.raw`(?:[KLYZ]|(?<nineDots>\^)[\0\x01]|\*(?<mode>[\0-\x07 !&-(G-I]))${COUNT}`,
  String.raw`[(\[][-@-Z\\^a-z](?<count>[\0-\x1f]\0|[^A-Z][\0-\x08])`,
  // PCL, as in ESC (s0p10H. Only W is followed by data.
  String.raw`(?:[&*()][a-z]|[()](?=\d))(?:[-+]?[\d.]+[a-z])*(?:(?<length>\d{1,5})W|[-+]?[\d.]*[@-Z])`,
  String.raw`%(?:-12345X|-?\d[AB])`,
  // ANSI, as in ESC [1m.
  String.raw`\[[0-?]*[ -/]?[@-~]`,
  // Epson and IBM: the page's length in inches, two arguments, a switch or a choice, and one number.
  String.raw`C\0.|[$\\c](?!\r\n).[\0-\x08]|\?[KLYZ].|[ef][\0\x0101].`,
  String.raw`[-%/ISUW_aikmpqrstwx][\0-\x09\d]|R[\0-\x1f@]|[ !+3ACJNQjl\x19].`,
  // Tab stops, which rise.
  String.raw`(?:[BD]|b[\0-\x07])(?<stops>[^\0]{0,32})\0`,
].map((pattern) => new RegExp(`^(?:${pattern})`, 's'));

const isRising = (bytes: Bytes): boolean => [...bytes].every((byte, index) => index === 0 || byte > bytes[index - 1]);

/** The length of the command that follows an ESC, and of the data after that. */
function measure(bytes: Bytes): [command: number, data: number] {
  for (const pattern of COMMANDS) {
    const match = pattern.exec(bytes);
    const { count = '\0\0', mode = '\0', nineDots, length = '0', stops = '' } = match?.groups ?? {};
    if (!match || !isRising(stops)) continue;
    const bytesEach = nineDots ? 2 : mode.charCodeAt(0) < FIRST_24_PIN_MODE ? 1 : 3;
    return [match[0].length, (count.charCodeAt(0) + 256 * count.charCodeAt(1)) * bytesEach + Number(length)];
  }
  return [/^[ -~]/.test(bytes) ? 1 : 0, 0];
}

/** What is left has no control code but tab, LF and form feed. */
export class PrinterText {
  /** From the ESC of a command that may not be whole yet. */
  private pending: Bytes = '';
  /** How long `pending` must be before it is worth another look. */
  private awaited = 0;
  private endsInCr = false;

  /** A command may be split between calls. */
  add(bytes: Bytes): Bytes {
    this.pending += bytes;
    return this.pending.length < this.awaited ? '' : this.take(false);
  }

  /** Data that never all came was not data, and is given back as text. */
  finish(): Bytes {
    return this.take(true);
  }

  private take(isLast: boolean): Bytes {
    let text = '';
    this.awaited = 0;
    for (;;) {
      const [plain] = this.pending.split(ESCAPE, 1);
      text += this.cleaned(plain);
      const rest = (this.pending = this.pending.slice(plain.length));
      if (rest === '' || (!isLast && rest.length < LONGEST_COMMAND && !rest.endsWith('\r\n'))) return text;
      const [command, data] = measure(rest.slice(1, LONGEST_COMMAND));
      const isWhole = 1 + command + data <= rest.length;
      if (!isWhole && !isLast) {
        this.awaited = 1 + command + data;
        return text;
      }
      this.pending = rest.slice(1 + command + (isWhole ? data : 0));
    }
  }

  private cleaned(bytes: Bytes): Bytes {
    const rest = this.endsInCr ? bytes.replace(/^\n/, '') : bytes;
    if (bytes !== '') this.endsInCr = bytes.endsWith('\r');
    return rest.replace(/\r\n?/g, '\n').replace(/[^\t\n\f -~\x80-\xff]/g, '');
  }
}
