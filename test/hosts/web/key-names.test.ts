import { expect, test } from 'vitest';
import { chip8KeyLayout } from '#dialects/chip8/options.ts';
import { keyOf } from '#hosts/web/player/key-names.ts';

const PLAIN = { shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };

test.each([
  ['a French A', { key: 'a', code: 'KeyQ' }, {}, 'a'],
  ['a German AltGr+Q', { key: '@', code: 'KeyQ', ctrlKey: true, altKey: true }, {}, '@'],
  ["a Mac's Alt+3", { key: '#', code: 'Digit3', altKey: true }, {}, '#'],
  ['a Russian Ctrl+C', { key: 'с', code: 'KeyC', ctrlKey: true }, {}, 'Ctrl+C'],
  ['Alt+X', { key: 'x', code: 'KeyX', altKey: true }, {}, 'Alt+X'],
  ['Shift+F1', { key: 'F1', code: 'F1', shiftKey: true }, {}, 'Shift+F1'],
  ['Shift with an arrow', { key: 'ArrowUp', code: 'ArrowUp', shiftKey: true }, {}, 'Up'],
  ['a French 5 on the keypad', { key: '(', code: 'Digit5' }, chip8KeyLayout({}), '5'],
  ['a French A by its place', { key: 'a', code: 'KeyQ' }, chip8KeyLayout({ keypad: 'qwer' }), 'Q'],
  ['paste', { key: 'v', code: 'KeyV', ctrlKey: true }, {}, undefined],
  ['the way out', { key: 'Tab', code: 'Tab', shiftKey: true }, {}, undefined],
  ['a dead key', { key: 'Dead', code: 'Equal' }, {}, undefined],
] as const)('%s', (_, stroke, layout, key) => {
  expect(keyOf({ ...PLAIN, ...stroke }, layout)).toBe(key);
});
