/** The character codes that mean something to the keyboard or the screen. */
export const CODES = {
  copy: 1,
  break: 3,
  switchClick: 6,
  bell: 7,
  left: 8,
  right: 9,
  down: 10,
  up: 11,
  clearScreen: 12,
  enter: 13,
  clearRow: 14,
  switchOutput: 19,
  switchCapitals: 20,
  cancel: 24,
  escape: 27,
  home: 30,
  /** The first that is no control code. */
  space: 32,
  chequer: 126,
  delete: 127,
};
