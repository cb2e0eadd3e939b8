/** typein's messages name the command line's options. On the page they name its controls. */
import { DIALECTS } from '#dialects/index.ts';
import type { FileLimits } from '#engine/environment.ts';

const titleOf = (name: string): string => DIALECTS.find((dialect) => dialect.name === name)?.title ?? name;

export function forPage(message: string): string {
  return message
    .replace(/(?:use|try) --dialect (\w+(?: or \w+)?)/g, (_, names: string) => {
      return `choose ${names.replace(/\w+/g, titleOf)} in the Dialect list`;
    })
    .replace('typein list prints it as text', `choose ${titleOf('gwbasic')} in the Dialect list`)
    .replace('"typein list" shows it', 'the editor shows it')
    .replace('"typein run" takes it', 'the Open button takes it');
}

/** What a notice says that `--files` or `--record-length` would allow. */
export function limitAskedFor(message: string): { cause: string; limits: FileLimits } | undefined {
  const [, cause, option, count] = /^(.*): --(files|record-length) (\d+)/.exec(message) ?? [];
  return cause ? { cause, limits: { [option === 'files' ? 'files' : 'recordLength']: Number(count) } } : undefined;
}
