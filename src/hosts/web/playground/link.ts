/**
 * A draft in a link's fragment: `#v1=` or `#v2=`, then its JSON, deflated, in base64url. Links
 * outlive releases, so a new form takes a new number, and every older one must still be read.
 */
import { strToU8, zlibSync } from 'fflate';
import { InputError } from '#base/errors.ts';
import { LARGEST_PROGRAM_MB } from '#engine/computer.ts';
import { fromBase64, toBase64 } from '../contents.ts';
import { parseDraft, type Draft } from './draft.ts';

const VERSION = 2;
const LARGEST_JSON = LARGEST_PROGRAM_MB * 2 ** 20;
/** Messages and mail tend to cut a longer link short, so the disk is left out. */
const LONGEST_WITH_DISK = 32_000;
/** Firefox opens no longer address. */
const LONGEST = 1_000_000;

function encode(
  { name, dialect, text, original, tape, fileLimits, files }: Draft,
  longest: number,
): string | undefined {
  const additions = { tape, fileLimits, files: files?.length ? files : undefined };
  const json = strToU8(JSON.stringify({ name, dialect, text, original, ...additions }));
  if (json.length > LARGEST_JSON) return undefined;
  const data = toBase64(zlibSync(json, { level: 9 }));
  // An older page would open the link and quietly drop what it did not know.
  const version = Object.values(additions).some(Boolean) ? VERSION : 1;
  const fragment = `#v${version}=${data.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return fragment.length <= longest ? fragment : undefined;
}

/**
 * This must not wait for anything: Safari lets a page copy only during the click itself.
 * @throws InputError when the program alone is too large.
 */
export function fragmentOf(draft: Draft): { fragment: string; hasDisk: boolean } {
  const whole = draft.files?.length ? encode(draft, LONGEST_WITH_DISK) : undefined;
  const fragment = whole ?? encode({ ...draft, files: [] }, LONGEST);
  if (!fragment) throw new InputError('this program is too large for a link: use Download, and send the file');
  return { fragment, hasDisk: whole !== undefined };
}

/** @throws InputError when it is damaged. */
export async function readFragment(fragment: string): Promise<Draft> {
  // A full stop or a bracket after a link in a message often comes along with it.
  const [, version = '', data = ''] = /^#v(\d+)(?:=|%3D)([\w-]*)/i.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new InputError('this link was made by a later typein than this page');
  try {
    const bytes = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    return parseDraft(JSON.parse(await inflate(bytes, LARGEST_JSON)));
  } catch {
    throw new InputError('this link is damaged: part of it may have been lost when it was copied');
  }
}

/** Rejects bytes that fail their checksum, or that hold more than `longest`. */
function inflate(bytes: Uint8Array, longest: number): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > longest) throw new RangeError('too long');
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limit)).text();
}
