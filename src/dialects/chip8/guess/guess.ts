/** Works out from a program alone which interpreter it was written for. docs/chip8.md says how well. */
import { memoize } from 'es-toolkit';
import { survey } from '../assembler/survey.ts';
import { settingsOf, VARIANTS, type Chip8Settings, type VariantName } from '../machine/settings.ts';
import type { Steering } from '../machine/steering.ts';
import { Flow } from './flow.ts';
import { hasOctoIdioms, indexVotes, jumpVotes, shiftVotes, type Votes } from './habits.ts';
import { steeringFor, steersWithWasd } from './keys.ts';
import { Trial } from './trial.ts';
import { variantFor } from './variant.ts';

/** Octo's choices, in instructions a frame. */
const SPEEDS = [15, 20, 30, 100, 200, 500, 1000, 10_000, 50_000];
/** The share of a game's steps that should be done in time. The rest draw a new level, or the like. */
const PUNCTUAL_SHARE = 0.75;
const FEWEST_STEPS = 4;
/** So many votes need no trial. */
const CLEAR_MAJORITY = 2;

/** The quirks that send a program astray when they are wrong. */
type Ballot = Readonly<Record<'transferMovesIndex' | 'shiftReadsY' | 'jumpAddsV0', Votes>>;
type Attempt = (settings: Chip8Settings) => Trial;

export interface Guess {
  readonly settings: Chip8Settings;
  readonly steering: Steering;
}

/** The settings of the interpreter that a program seems to come from. They stand wherever its code does not tell. */
function homeOf(needed: VariantName, ballot: Ballot, isFromOcto: boolean): Chip8Settings {
  const { shiftReadsY = 0, transferMovesIndex = 0, jumpAddsV0 = 0 } = ballot;
  const hasHpHabit = shiftReadsY < 0 || transferMovesIndex < 0;
  // A program with the VIP's instructions alone may still come from Octo, or from the HP 48.
  if (needed === 'vip') return settingsOf(isFromOcto ? 'modern' : hasHpHabit ? 'schip' : 'vip');
  // One with SUPER-CHIP's instructions and the VIP's habits never ran on an HP 48. It had Octo's defaults, as XO-CHIP has.
  const hasVipHabit = Math.max(shiftReadsY, transferMovesIndex, jumpAddsV0) >= CLEAR_MAJORITY;
  const hadOctoDefaults = needed === 'schip' && hasVipHabit && !hasHpHabit;
  return { ...settingsOf(needed), ...(hadOctoDefaults && VARIANTS.xochip.quirks) };
}

/** A crash overrules a narrow vote. Where the code did not tell at all, so do stray reads and writes. */
function isBetter(other: Trial, usual: Trial, votes: number): boolean {
  if (other.hasCrashed !== usual.hasCrashed) return usual.hasCrashed;
  return votes === 0 && other.strays.size < usual.strays.size;
}

function withQuirks(usual: Chip8Settings, ballot: Ballot, attempt: Attempt): Chip8Settings {
  const polls = Object.entries(ballot).flatMap(([quirk, votes]) =>
    votes === undefined ? [] : { quirk: quirk as keyof Ballot, votes },
  );
  let settings = usual;
  for (const { quirk, votes } of polls) if (votes !== 0) settings = { ...settings, [quirk]: votes > 0 };
  for (const { quirk, votes } of polls) {
    if (Math.abs(votes) >= CLEAR_MAJORITY) continue;
    const trial = attempt(settings);
    const other = { ...settings, [quirk]: !settings[quirk] };
    if ((trial.hasCrashed || trial.strays.size > 0) && isBetter(attempt(other), trial, votes)) settings = other;
  }
  return settings;
}

/** A game that keeps time by the delay timer shows how fast a machine it needs. The VIP had only one speed. */
function speedFor(settings: Chip8Settings, attempt: Attempt): number {
  const { instructionsPerFrame: least, quirks } = VARIANTS[settings.variant];
  const speeds = quirks.drawEndsFrame ? [] : attempt(settings).speeds;
  if (speeds.length < FEWEST_STEPS) return least;
  const needed = speeds.toSorted((one, other) => one - other)[Math.floor(speeds.length * PUNCTUAL_SHARE)];
  return Math.max(least, SPEEDS.find((speed) => speed >= needed) ?? Math.max(...SPEEDS));
}

/** @param overrides What the user has chosen. A variant that is named comes with all of its settings. */
export function guess(program: Uint8Array, overrides: Partial<Chip8Settings> = {}): Guess {
  const needed = overrides.variant ?? variantFor(program);
  const { code } = survey(program, needed);
  const flow = new Flow(code);
  const attempt: Attempt = memoize((settings: Chip8Settings) => new Trial(program, code, settings));
  const isFromOcto = needed === 'xochip' || hasOctoIdioms(flow) || steersWithWasd(flow);
  let settings = settingsOf(needed);
  if (!overrides.variant) {
    const ballot = { transferMovesIndex: indexVotes(flow), shiftReadsY: shiftVotes(flow), jumpAddsV0: jumpVotes(flow) };
    settings = withQuirks(homeOf(needed, ballot, isFromOcto), ballot, attempt);
  }
  const instructionsPerFrame = overrides.instructionsPerFrame ?? speedFor(settings, attempt);
  return {
    settings: { ...settings, ...overrides, instructionsPerFrame },
    steering: steeringFor(flow, isFromOcto, () => attempt(settings).keys),
  };
}
