/** The dialect's own options that a person can change while playing. The machine is then switched on afresh. */
import type { Dialect, MenuChoice, OptionMenu } from '#engine/dialect.ts';
import type { OptionValues } from '#engine/environment.ts';

export interface MenuOption extends OptionMenu {
  /** The option's key among the dialect's. */
  readonly name: string;
}

/** Leaves the option to the command line, or else to the dialect. */
const AS_STARTED: MenuChoice = { label: 'As started', value: undefined };

export const menuOptionsOf = ({ options = {} }: Dialect): MenuOption[] =>
  Object.entries(options).flatMap(([name, { menu }]) =>
    menu ? { ...menu, name, choices: [AS_STARTED, ...menu.choices] } : [],
  );

export const choiceIn = (chosen: OptionValues, { name, choices }: MenuOption): MenuChoice =>
  choices.find(({ value }) => value === chosen[name]) ?? AS_STARTED;

export function withChoice(chosen: OptionValues, { name }: MenuOption, { value }: MenuChoice): OptionValues {
  return Object.fromEntries(Object.entries({ ...chosen, [name]: value }).filter(([, each]) => each !== undefined));
}
