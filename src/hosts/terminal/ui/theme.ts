import type { Key } from '#base/keyboard.ts';
import type { Hint } from '#hosts/status.ts';

/** No game or line editor of these machines uses it, and VS Code's terminal passes it on. */
export const MENU_KEY: Key = 'Ctrl+Y';
export const MENU_CONTROLS: readonly Hint[] = [[MENU_KEY, 'menu/quit']];
/** These move the view where rows are hidden. No machine can tell them from Up and Down. */
export const SCROLLING_KEYS: Partial<Record<Key, 'up' | 'down'>> = { 'Shift+Up': 'up', 'Shift+Down': 'down' };
export const BROWSER_KEY: Key = 'X';
export const BROWSER_HINT: Hint = [`${MENU_KEY} ${BROWSER_KEY}`, 'sharp in browser'];
export const BACK: Hint = ['Esc', 'back'];
export const CHOOSING_CONTROLS: readonly Hint[] = [
  ['↑↓', 'move'],
  ['Enter', 'choose'],
];

/** From the fixed part of the 256 colours, so that they look the same under every theme. */
export const COLOURS = {
  screen: 'ansi256(16)',
  panel: 'ansi256(234)',
  bar: 'ansi256(236)',
  text: 'ansi256(253)',
  quiet: 'ansi256(246)',
  accent: 'ansi256(220)',
  frame: 'ansi256(39)',
};
