/** Text that is too long for the window, a page at a time. */
import { BREAK_KEY, type Key } from '../../machines/keyboard.ts';
import { askForKey } from './choose.ts';
import { HIDE_CURSOR } from './escapes.ts';
import type { Terminal } from './terminal.ts';
import { TextPage } from './ui/pages.tsx';
import { centred } from './ui/render.ts';
import { MENU_KEY } from './ui/theme.ts';

const LEAVING_KEYS: readonly Key[] = ['Esc', 'Enter', 'Q', MENU_KEY, BREAK_KEY];

/** @param first The line to start at. One below 0 is counted back from the last page. */
export async function page(terminal: Terminal, title: string, lines: readonly string[], first: number): Promise<void> {
  const height = (): number => terminal.size.rows - 1;
  const lastTop = (): number => Math.max(lines.length - height(), 0);
  let top = first < 0 ? lastTop() + first : first;
  const draw = (): void => {
    const { size } = terminal;
    top = Math.max(Math.min(top, lastTop()), 0);
    const shown = lines.slice(top, top + height());
    const label = `${title} · ${top + 1}-${top + shown.length} of ${lines.length}`;
    terminal.write(HIDE_CURSOR + centred(<TextPage size={size} label={label} lines={shown} />, size.columns, size));
  };
  for (;;) {
    const key = await askForKey(terminal, draw);
    if (LEAVING_KEYS.includes(key)) return;
    const steps: Partial<Record<Key, number>> = {
      Up: -1,
      Down: 1,
      PgUp: -height(),
      PgDn: height(),
      ' ': height(),
      Home: -lines.length,
      End: lines.length,
    };
    top += steps[key] ?? 0;
  }
}
