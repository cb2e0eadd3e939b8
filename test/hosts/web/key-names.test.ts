import { expect, test } from 'vitest';
import { keyOf } from '#hosts/web/player/key-names.ts';

const PLAIN = { shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };

test.each([
  ['a French A', { key: 'a', code: 'KeyQ' }, 'full', 'a'],
  ['a German AltGr+Q', { key: '@', code: 'KeyQ', ctrlKey: true, altKey: true }, 'full', '@'],
  ["a Mac's Alt+3", { key: '#', code: 'Digit3', altKey: true }, 'full', '#'],
  ['a Russian Ctrl+C', { key: 'с', code: 'KeyC', ctrlKey: true }, 'full', 'Ctrl+C'],
  ['Alt+X', { key: 'x', code: 'KeyX', altKey: true }, 'full', 'Alt+X'],
  ['Shift+F1', { key: 'F1', code: 'F1', shiftKey: true }, 'full', 'Shift+F1'],
  ['Shift with an arrow', { key: 'ArrowUp', code: 'ArrowUp', shiftKey: true }, 'full', 'Up'],
  ['a French 5 on the keypad', { key: '(', code: 'Digit5' }, 'hex', '5'],
  ['a French A by its place', { key: 'a', code: 'KeyQ' }, 'qwer', 'Q'],
  ['paste', { key: 'v', code: 'KeyV', ctrlKey: true }, 'full', undefined],
  ['the way out', { key: 'Tab', code: 'Tab', shiftKey: true }, 'full', undefined],
  ['a dead key', { key: 'Dead', code: 'Equal' }, 'full', undefined],
] as const)('%s', (_, stroke, layout, key) => {
  expect(keyOf({ ...PLAIN, ...stroke }, layout)).toBe(key);
});
