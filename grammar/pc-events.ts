/** The irregular statements of events and sound. */
import type { Expression } from './ast.ts';
import { argumentList, expression } from './expressions.ts';
import { either, part, word, type Rule, type Syntax } from './syntax.ts';
import type { Tree } from './tree.ts';

export type Setting = 'ON' | 'OFF' | 'STOP';

const settings = (...words: Setting[]): Syntax => either(...words.map((each) => word(each, 'setting')));
const anySetting = settings('ON', 'OFF', 'STOP');
const settingOf = (tree: Tree): Setting | undefined => tree.lexeme('setting')?.text as Setting | undefined;

export interface Switch {
  readonly number: Expression | undefined;
  /** Undefined if parsing stopped before it. */
  readonly setting: Setting | undefined;
}

function switchRule(name: string, syntax: () => Syntax): Rule<Switch> {
  return { name, syntax, lower: (tree) => ({ number: tree.maybe(expression, 'number'), setting: settingOf(tree) }) };
}

export const plainSwitch = switchRule('plainSwitch', () => anySetting);
/** What follows `KEY (`. */
export const keySwitch = switchRule('keySwitch', () => [part(expression, 'number'), ')', anySetting]);
export const numberedSwitch = switchRule('numberedSwitch', () => ['(', keySwitch.syntax()]);
export const triggerSwitch = switchRule('triggerSwitch', () => either(settings('ON', 'OFF'), numberedSwitch.syntax()));

export interface Handler {
  readonly number: Expression | undefined;
  readonly destination: Expression;
}

const destinationOf = (tree: Tree): Expression => tree.maybe(expression, 'destination') ?? tree.fault;

export const plainHandler: Rule<Handler> = {
  name: 'plainHandler',
  syntax: () => ['GOSUB', part(expression, 'destination')],
  lower: (tree) => ({ number: undefined, destination: destinationOf(tree) }),
};

export const numberedHandler: Rule<Handler> = {
  name: 'numberedHandler',
  syntax: () => ['(', part(expression, 'number'), ')', plainHandler.syntax()],
  lower: (tree) => ({ number: tree.maybe(expression, 'number') ?? tree.fault, destination: destinationOf(tree) }),
};

function settingOrArguments(name: string, words: Syntax): Rule<Setting | Expression[]> {
  return {
    name,
    syntax: () => either(words, part(argumentList, 'arguments')),
    lower: (tree) => settingOf(tree) ?? tree.one(argumentList, 'arguments'),
  };
}

/** What follows PLAY. */
export const settingOrTunes = settingOrArguments('settingOrTunes', anySetting);
/** What follows Tandy's SOUND and BEEP. */
export const onOffOrArguments = settingOrArguments('onOffOrArguments', settings('ON', 'OFF'));
