import type { Command } from 'commander';
import { InputError } from '#base/errors.ts';

/**
 * PowerShell drops the `--` of `npm start -- GAME.BAS --read-only`. npm then takes the option for a setting of
 * its own, and passes it on only as `npm_config_read_only`. An option's value is parted from it, so we cannot go on.
 */
export function checkNpmPassedOptions(typein: Command): void {
  const { env } = process;
  if (env.npm_lifecycle_event !== 'start' || env.npm_package_name !== 'typein') return;
  const names = [typein, ...typein.commands].flatMap(({ options }) => options.map((option) => option.name()));
  const taken = names.find((name) => `npm_config_${name.replace(/^no-/, '').replaceAll('-', '_')}` in env);
  if (taken)
    throw new InputError(`npm kept --${taken} for itself: start the command with npm start "--", quotes and all`);
}
