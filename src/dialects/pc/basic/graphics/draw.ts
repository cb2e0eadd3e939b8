/** DRAW's language. */
import type { Clock } from '#base/clock.ts';
import type { Dot } from '#base/controls.ts';
import { fail } from '#base/errors.ts';
import type { Task } from '#engine/runtime/task.ts';
import type { MacroReader } from '../macro.ts';
import { within } from '../types.ts';
import type { Graphics } from './graphics.ts';
import { paint, solidTile } from './paint.ts';
import type { Position } from './turtle.ts';

/** In an XT's microseconds. */
const COMMAND_COST = 1400;
const HIGHEST_OF_PAIR = 9999;

const DIRECTIONS: ReadonlyMap<string, Dot> = new Map(
  Object.entries({
    U: { x: 0, y: -1 },
    D: { x: 0, y: 1 },
    L: { x: -1, y: 0 },
    R: { x: 1, y: 0 },
    E: { x: 1, y: -1 },
    F: { x: 1, y: 1 },
    G: { x: -1, y: 1 },
    H: { x: -1, y: -1 },
  }),
);

/** A semicolon in place of the number stands for 0. */
function numberWithin(reader: MacroReader, lowest: number, highest: number): number {
  return within(reader.signedNumber() ?? (reader.accept(';') ? 0 : undefined), lowest, highest);
}

function pair(reader: MacroReader, lowest: number): [number, number] {
  const first = numberWithin(reader, lowest, HIGHEST_OF_PAIR);
  if (!reader.accept(',')) fail('illegalQuantity');
  return [first, numberWithin(reader, lowest, HIGHEST_OF_PAIR)];
}

/** Undefined if the command is not a move. */
function destination({ turtle }: Graphics, reader: MacroReader, command: string): Position | undefined {
  if (command === 'M') {
    const isRelative = reader.peek() === '+' || reader.peek() === '-';
    const [x, y] = pair(reader, -HIGHEST_OF_PAIR);
    // A plain M goes by the screen's dots, whatever VIEW says.
    return isRelative ? turtle.ahead(x, y) : { across: x, down: y };
  }
  const direction = DIRECTIONS.get(command);
  if (!direction) return undefined;
  const steps = reader.signedNumber() ?? 1;
  return turtle.ahead(direction.x * steps, direction.y * steps);
}

function obey(graphics: Graphics, reader: MacroReader, command: string): void {
  const { turtle } = graphics;
  const nearestColour = (asked: number): number =>
    graphics.colour(graphics.rules.wrapsColours ? asked : Math.min(Math.max(asked, 0), 255));
  switch (command) {
    case 'A':
      return turtle.turnTo(90 * numberWithin(reader, 0, 3));
    case 'T':
      return reader.accept('A')
        ? turtle.turnTo(within(reader.signedNumber() ?? 0, -360, 360))
        : fail('illegalQuantity');
    case 'S':
      turtle.scale = numberWithin(reader, 1, 255);
      return;
    case 'C':
      graphics.ink(nearestColour(numberWithin(reader, -Infinity, Infinity)));
      return;
    case 'P': {
      const [colour, border] = pair(reader, 0).map(nearestColour);
      return paint(graphics, solidTile(graphics.ink(colour)), border);
    }
    case 'X':
      return reader.include();
    default:
      fail('illegalQuantity');
  }
}

/** Strings that include one another can go on for hours, so it gives way whenever the clock is due. */
export function* draw(graphics: Graphics, reader: MacroReader, clock: Clock): Task {
  let isDrawn = true;
  let comesBack = false;
  for (let command = reader.command(); command !== undefined; command = reader.command()) {
    const to = destination(graphics, reader, command);
    if (to) {
      graphics.turtle.move(to, isDrawn, comesBack);
      isDrawn = true;
      comesBack = false;
    } else if (command === 'B') isDrawn = false;
    else if (command === 'N') comesBack = true;
    else obey(graphics, reader, command);
    if (command !== 'X' && reader.accept(';') && reader.accept(';')) fail('illegalQuantity');
    clock.cycles += COMMAND_COST;
    if (clock.cycles >= clock.due) yield { forKey: false, until: clock.cycles };
  }
}
