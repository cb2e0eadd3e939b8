/**
 * A draft in a link's fragment: `#v1=`, then its JSON, deflated, in base64url. Links outlive
 * releases, so a new form takes a new number, and every older one must still be read.
 */
import { LARGEST_PROGRAM_MB } from '../../../core/dialect.ts';
import { InputError } from '../../../core/errors.ts';
import { fromBase64, toBase64 } from '../contents.ts';
import { deflate, inflate } from '../deflate.ts';
import { parseDraft, type Draft } from './draft.ts';

const VERSION = 1;

export async function fragmentOf(draft: Draft): Promise<string> {
  const base64 = toBase64(await deflate(JSON.stringify(draft)));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** @throws InputError when it is damaged. */
export async function readFragment(fragment: string): Promise<Draft> {
  // A full stop or a bracket after a link in a message often comes along with it.
  const [, version = '', data = ''] = /^#v(\d+)(?:=|%3D)([\w-]*)/i.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new InputError('this link was made by a later typein than this page');
  try {
    const bytes = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    return parseDraft(await inflate(bytes, LARGEST_PROGRAM_MB * 2 ** 20));
  } catch {
    throw new InputError('this link is damaged: part of it may have been lost when it was copied');
  }
}
