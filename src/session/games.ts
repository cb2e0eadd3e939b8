/** The games in programs/, as menus show them. To the engine they are programs like any other. */

export interface Game {
  readonly file: string;
  readonly title: string;
  readonly summary: string;
  /** Each key or group of keys, and what it does. */
  readonly keys: readonly (readonly [string, string])[];
  /** It ends when the player loses, and not only when they ask. */
  readonly canBeLost?: boolean;
}

export const GAMES: readonly Game[] = [
  {
    file: 'BOMBER.BAS',
    title: 'Bomber',
    summary: 'Your plane is losing height. Flatten the city, and land.',
    keys: [
      ['1-9, Enter', 'choose a level (3 is a fair start)'],
      ['any key', 'drop a bomb'],
    ],
    canBeLost: true,
  },
  {
    file: 'JUMP.BAS',
    title: 'Jump',
    summary: 'Jump tees over one another until only one is left.',
    keys: [
      ['arrows', 'move'],
      ['Enter', 'choose a tee (then its hole)'],
      ['N', 'rating and new game'],
      ['Esc', 'end'],
    ],
  },
  {
    file: 'bowling.asm',
    title: 'Bowling',
    summary: 'Ten-pin bowling for up to six players.',
    keys: [
      ['digits', 'players, frames (0 is ten), speed'],
      ['5', 'straight ball'],
      ['1 2 3', 'spin up'],
      ['7 8 9', 'spin down'],
      ['any key', 'go on'],
    ],
  },
];

/** `bomber`, `JUMP.BAS` or `BOMBER.TAP`, in any case. */
export function gameNamed(name: string): Game | undefined {
  const stem = name.replace(/\.(?:bas|tap|asm|ch8)$/i, '').toLowerCase();
  return GAMES.find(({ title }) => title.toLowerCase() === stem);
}
