/** The Share button. */
import { element } from '../dom.ts';
import type { Banner } from './banner.ts';
import type { Draft } from './draft.ts';
import { fragmentOf } from './link.ts';

/** Nothing is awaited before the copying, which Safari allows only during the click. */
export async function share(draft: Draft, banner: Banner): Promise<void> {
  const { fragment, hasDisk } = fragmentOf(draft);
  const link = new URL(fragment, location.href).href;
  let start = 'The link is copied.';
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    start = 'Copy this link.';
  }
  const leftOut =
    'It holds the program but not its disk, which is too large. To send both, use Download under Programs.';
  const disk = hasDisk ? 'It holds the program and its disk.' : draft.files?.length ? leftOut : '';
  const reach = location.protocol === 'file:' ? 'It opens for others once this page is on a web site.' : '';
  const field = element('input', { readonly: '', value: link, 'aria-label': 'Link' });
  banner.say([start, disk, reach].filter(Boolean).join(' '), field);
  field.select();
}
