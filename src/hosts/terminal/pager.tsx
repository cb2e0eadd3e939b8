/** Text that is too long for the window, a page at a time. */
import { BREAK_KEY, type Key } from '#base/keyboard.ts';
import { askForKey } from './choose.ts';
import type { Terminal } from './terminal.ts';
import { TextPage } from './ui/pages.tsx';
import { showPage } from './ui/render.ts';
import { Scroll } from './ui/scroll.ts';
import { MENU_KEY } from './ui/theme.ts';

const LEAVING_KEYS: readonly Key[] = ['Esc', 'Enter', 'Q', MENU_KEY, BREAK_KEY];

/** @param first The line to start at. One below 0 is counted back from the last page. */
export async function page(terminal: Terminal, title: string, lines: readonly string[], first: number): Promise<void> {
  const height = (): number => terminal.size.rows - 1;
  const scroll = new Scroll();
  scroll.top = first < 0 ? lines.length - height() + first : first;
  const draw = (): void => {
    const shown = scroll.visible(lines.length, height()).map((index) => lines[index]);
    const label = `${title} · ${scroll.top + 1}-${scroll.top + shown.length} of ${lines.length}`;
    showPage(terminal, <TextPage size={terminal.size} label={label} lines={shown} />);
  };
  for (;;) {
    const key = await askForKey(terminal, draw);
    if (LEAVING_KEYS.includes(key)) return;
    scroll.press(key === ' ' ? 'PgDn' : key);
  }
}
