/** typein's messages name the command line's options. On the page they name its controls. */
import { DIALECT_OPTIONS, DIALECTS } from '#dialects/index.ts';
import type { OptionValues } from '#engine/environment.ts';

const titleOf = (name: string): string => DIALECTS.find((dialect) => dialect.name === name)?.title ?? name;

export function forPage(message: string): string {
  return message
    .replace(/(?:use|try) --dialect (\w+(?: or \w+)?)/g, (_, names: string) => {
      return `choose ${names.replace(/\w+/g, titleOf)} in the Dialect list`;
    })
    .replace(/(a tokenised (.+) program): typein list prints it as text/, '$1: choose $2 in the Dialect list')
    .replace('"typein list" shows it', 'the editor shows it')
    .replace('"typein run" takes it', 'the Open button takes it');
}

/** What a notice says that a higher limit would allow. */
export function limitAskedFor(message: string): { cause: string; limits: OptionValues } | undefined {
  const [, cause, asked, count] = /^(.*): (--[\w-]+ )(\d+)/.exec(message) ?? [];
  const [key] = [...DIALECT_OPTIONS].find(([, { flag, isLimit }]) => isLimit && flag.startsWith(asked)) ?? [];
  return key ? { cause, limits: { [key]: Number(count) } } : undefined;
}
