/** Key scripts, as `--keys` takes them, and plain text as keys. */
import { toMachine, type Charset } from '#base/charset.ts';
import { isSwitch, SWITCHES, type Dot } from '#base/controls.ts';
import { InputError } from '#base/errors.ts';
import { MODIFIED_KEYS, type Key, type KeyEvent } from '#base/keyboard.ts';
import { readsAsBasic } from '#engine/listing/article.ts';
import { plainOperators, straighten } from '#engine/listing/text.ts';
import { readCue, type Cue } from './cues.ts';

/** A seed is for whoever starts the machine. */
export type ScriptEvent = KeyEvent | Cue | { readonly kind: 'seed'; readonly seed: number };

const NAMES = 'Enter Esc Tab Backspace Del Ins Up Down Left Right Home End PgUp PgDn F1 F2 F3 F4 F5 F6 F7 F8 F9 F10';

const NAMED_KEYS = new Map<string, Key>([
  ...[...NAMES.split(' '), ...SWITCHES].map((name) => [name.toLowerCase(), name] as const),
  ['space', ' '],
]);

const CONTROL_KEYS: Readonly<Partial<Record<string, Key>>> = {
  '\b': 'Backspace',
  '\t': 'Tab',
  '\n': 'Enter',
  '\r': 'Enter',
  '\x1b': 'Esc',
  '\x7f': 'Backspace',
};

const SECONDS = String.raw`(\d+\.?\d*|\.\d+)`;
const WAIT = new RegExp(`^wait +${SECONDS}$`, 'i');
const HOLD = new RegExp(`^hold +(\\S+) +${SECONDS}$`, 'i');
const STICK = new RegExp(`^stick +(up|down|left|right|fire2?) +${SECONDS}$`, 'i');
const POINTER = /^(mouse|click) +(.*)$/i;
const DOT = /^(\d{1,4}) +(\d{1,4})$/;
const TOKEN = /\{(\{|[^{}]+)\}|\r\n|./gsu;
const SEED = /^seed +(\d{1,10})$/i;

/** How long a script's click, or a switch that it only names, is down and then up. */
const CLICK_SECONDS = 0.1;

export function keyOfCharacter(character: string): Key {
  const code = character.charCodeAt(0);
  return CONTROL_KEYS[character] ?? (code < 32 ? `Ctrl+${String.fromCharCode(code + 64)}` : character);
}

function keyNamed(name: string): Key {
  if ([...name].length === 1) return name;
  const key = /^ctrl\+[@-_a-z]$/i.test(name) ? `Ctrl+${name[5].toUpperCase()}` : NAMED_KEYS.get(name.toLowerCase());
  if (key !== undefined) return key;
  if (MODIFIED_KEYS.test(name)) return name;
  const forms = '{Wait SECONDS}, {Hold KEY SECONDS}, {Mouse X Y}, {Click X Y}, {Stick WAY SECONDS} or {Stop}';
  throw new InputError(`bad key script: {${name}} is not a key, ${forms}`);
}

export function readDot(written: string): Dot {
  const [, x, y] = DOT.exec(written) ?? [];
  if (x === undefined) throw new InputError(`bad key script: "${written}" is not a dot's X and Y, such as 100 50`);
  return { x: Number(x), y: Number(y) };
}

function click(key: Key): KeyEvent[] {
  return [
    { kind: 'hold', key, seconds: CLICK_SECONDS },
    { kind: 'wait', seconds: CLICK_SECONDS },
  ];
}

function eventsNamed(name: string): ScriptEvent[] {
  const [, act, dot] = POINTER.exec(name) ?? [];
  if (act) return [{ kind: 'point', ...readDot(dot) }, ...(act.toLowerCase() === 'click' ? click('MouseLeft') : [])];
  const event = eventNamed(name);
  return event.kind === 'key' && isSwitch(event.key) ? click(event.key) : [event];
}

function eventNamed(name: string): ScriptEvent {
  const cue = readCue(name);
  if (cue?.act === 'move' && readDot(cue.subject)) return cue;
  if (cue) return cue.subject === '' || cue.act === 'paste' ? cue : { ...cue, subject: keyNamed(cue.subject) };
  const seed = SEED.exec(name);
  if (seed) return { kind: 'seed', seed: Number(seed[1]) };
  const wait = WAIT.exec(name);
  if (wait) return { kind: 'wait', seconds: Number(wait[1]) };
  const hold = HOLD.exec(name);
  if (hold) return { kind: 'hold', key: keyNamed(hold[1]), seconds: Number(hold[2]) };
  const stick = STICK.exec(name);
  if (stick) return { kind: 'hold', key: keyNamed(`Stick${stick[1]}`), seconds: Number(stick[2]) };
  return name.toLowerCase() === 'stop' ? { kind: 'stop' } : { kind: 'key', key: keyNamed(name), source: 'script' };
}

/** The script with its cues and seed left out. */
export function withoutCues(script: string): string {
  return script.replace(TOKEN, (token, name?: string) => (name && !eventsNamed(name).every(isKeyEvent) ? '' : token));
}

export function parseKeyScript(script: string): ScriptEvent[] {
  return [...script.normalize().matchAll(TOKEN)].flatMap((match): ScriptEvent | ScriptEvent[] => {
    const name = match.at(1);
    if (name !== undefined) return eventsNamed(name);
    if (match[0] === '{') throw new InputError('bad key script: a { is not closed (a brace is written {{})');
    return { kind: 'key', key: keyOfCharacter(match[0] === '\r\n' ? '\n' : match[0]), source: 'script' };
  });
}

export function isKeyEvent(event: ScriptEvent): event is KeyEvent {
  return event.kind !== 'cue' && event.kind !== 'seed';
}

/** Pasted or piped text. Braces mean nothing in it. */
export function keysOfText(text: string): KeyEvent[] {
  const lines = text.normalize().split(/\r\n?|[\n\u2028\u2029]/);
  const tidy = (pasted: string): string => {
    const line = straighten(pasted.replace(/^\f(?=\s*\d+ )/, ''));
    // A reply to INPUT keeps the ÷ that a line of BASIC cannot have.
    return readsAsBasic(line) ? plainOperators(line) : line;
  };
  // Curly quotes that are left are inside a string, which straight ones would end.
  const characters = [...lines.map(tidy).join('\n').replace(/[“”„]/g, "'")];
  return characters.map((character) => ({ kind: 'key', key: keyOfCharacter(character), source: 'text' }));
}

/** The keys that type a character on a machine: its own, or else those of its plain twin or of what `onLacking` gives. */
export function keysFor(key: Key, charset: Charset, onLacking: (character: string) => string): Key[] {
  if ([...key].length > 1 || charset.fromUnicode(key) !== undefined) return [key];
  // A phone types curly quotes one at a time.
  return [...toMachine(/[“”„]/.test(key) ? '"' : key, charset, onLacking)];
}
