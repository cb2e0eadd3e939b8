/** A machine's character set. The machine's text is held as a string with one byte to a character. */
export interface Charset {
  /** Gives no control codes, so that the result is safe to show. */
  toUnicode(bytes: string): string;
  /** Undefined if the machine lacks the character. */
  fromUnicode(character: string): string | undefined;
}

/** For a machine with no text of its own. */
export const ASCII: Charset = {
  toUnicode: (bytes) => bytes.replace(/[^ -~]/g, '\ufffd'),
  fromUnicode: (character) => (character < '\x80' ? character : undefined),
};

/** Text for a message, with nothing in it that a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');

/** Typography that no machine had, and the plain characters that it stands for. */
const PLAIN_TWINS: readonly (readonly [pattern: RegExp, plain: string])[] = [
  [/\p{Zs}/u, ' '],
  [/[\p{Pd}−]/u, '-'],
  // Any curly double quote that remains here is inside a string, and a straight one would end that string.
  [/[‘’‚‛′´ʼ“”„‟″]/, "'"],
  [/[×∗⋅]/, '*'],
  [/[÷⁄∕]/, '/'],
  [/[≤⩽]/, '<='],
  [/[≥⩾]/, '>='],
  [/≠/, '<>'],
  [/[↑ˆ]/, '^'],
];
/** An ellipsis, ligatures and wide letters. Unicode's other equivalents would change a meaning, as X2 for X² does. */
const SPELT_OUT = /[…\ufb00-\ufb06\uff01-\uff5e]/;

export function plainTwinOf(character: string): string | undefined {
  if (SPELT_OUT.test(character)) return character.normalize('NFKC');
  return PLAIN_TWINS.find(([pattern]) => pattern.test(character))?.[1];
}

/**
 * Unicode text in a machine's characters, however it came in. Nothing vanishes: a character that the machine lacks
 * becomes its plain twin, or else what `onLacking` gives.
 */
export function toMachine(
  text: string,
  charset: Charset,
  onLacking: (character: string) => string = () => '?',
): string {
  return text.replace(
    /[^\0-\x7f]/gu,
    (character) => charset.fromUnicode(character) ?? plainTwinOf(character) ?? onLacking(character),
  );
}

const CONTROL_PICTURES = 0x2400;
const BRAILLE = 0x2800;
/** A PC's code 255 was a blank that is not a space. */
const FIGURE_SPACE = '\u2007';

/** What a listing shows for a code that has no letter of its own: ␛ for 27, or the Braille pattern of its bits. */
function signOf(code: number): string {
  return code === 255 ? FIGURE_SPACE : String.fromCharCode((code < 32 ? CONTROL_PICTURES : BRAILLE) + code);
}

/** A machine's text in Unicode that gives the same bytes when a listing with it is loaded. */
export function toListing(bytes: string, charset: Charset): string {
  return bytes.replace(/[^\t -~]/g, (byte) => {
    const letter = charset.toUnicode(byte);
    return charset.fromUnicode(letter) === byte ? letter : signOf(byte.charCodeAt(0));
  });
}

/** The same character set, with the signs that `toListing` writes. */
export function withSigns(charset: Charset): Charset {
  const byteOf = (sign: string): string | undefined => {
    const byte = sign === FIGURE_SPACE ? '\xff' : String.fromCharCode(sign.charCodeAt(0) & 255);
    return byte !== '\0' && toListing(byte, charset) === sign ? byte : undefined;
  };
  return {
    toUnicode: (bytes) => toListing(bytes, charset),
    fromUnicode: (character) => charset.fromUnicode(character) ?? byteOf(character),
  };
}

/** A function can be given only so many arguments. */
const MOST_ARGUMENTS = 8192;

/** One call makes a flat string, where a loop would allocate for each character. */
export function bytesToString(bytes: Uint8Array | readonly number[]): string {
  if (bytes.length <= MOST_ARGUMENTS) return Reflect.apply(String.fromCharCode, undefined, bytes) as string;
  const middle = bytes.length >> 1;
  return bytesToString(bytes.slice(0, middle)) + bytesToString(bytes.slice(middle));
}

export function stringToBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
