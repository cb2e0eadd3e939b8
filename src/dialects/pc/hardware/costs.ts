/** What the screen takes, in an XT's microseconds. These are estimates: none was timed on a real PC. */
export const COSTS = {
  textCharacter: 700,
  graphicsCharacter: 2000,
  /** For each row that is scrolled or cleared. */
  textRow: 600,
  graphicsRow: 2500,
  modeChange: 50_000,
};
