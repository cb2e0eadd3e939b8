/** A machine's character set. Its own text is a string with one byte to a character. */
export interface Charset {
  /** Gives no control codes, so that the result is safe to show. */
  toUnicode(bytes: string): string;
  /** Undefined if the machine lacks the character. */
  fromUnicode(character: string): string | undefined;
}

export function bytesToString(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

export function stringToBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
