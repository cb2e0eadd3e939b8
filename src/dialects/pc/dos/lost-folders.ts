/**
 * Many programs name the folder that they lived in, such as C:\GAMES\TANK. Where that is gone, the longest tail of the
 * path that is there stands in. DOS did no such thing.
 *
 * BASIC could test for a folder only by trapping "Path not found". So while ON ERROR is listening, nothing is invented:
 * only a file that is really there is served, or a new one in a folder that has already been stood in for.
 */
import { BasicError, fail, outcomeOf } from '#base/errors.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { PATH_NOT_FOUND } from '../basic/errors.ts';
import type { Drive, Purpose } from './drive.ts';

const namesIn = (written: Bytes): Bytes[] =>
  written
    .trim()
    .replace(/^[A-Z]:/i, '')
    .split(/[\\/]/);

const keyOf = (written: Bytes): string => namesIn(written).slice(0, -1).join('\\').toUpperCase();

const isAbsolute = (written: Bytes): boolean => /^ *(?:[A-Z]:)?[\\/]/i.test(written);

/** From the longest to the shortest. Each is tried in the current folder, and then in the root. */
function tailsOf(written: Bytes): Bytes[] {
  const names = namesIn(written);
  const tails = names.slice(1).map((_, index) => names.slice(index + 1).join('\\'));
  return tails.flatMap((tail) => [tail, `\\${tail}`]);
}

export class LostFolders {
  /** Those that have been stood in for, as written, in capitals. */
  private readonly served = new Set<string>();

  constructor(
    private readonly drive: Drive,
    private readonly notice: (message: Bytes) => void,
  ) {}

  /** Whether the folder of a DOS path is missing. */
  isLost(written: Bytes): boolean {
    const outcome = outcomeOf(() => this.drive.split(written));
    return outcome instanceof BasicError && (outcome.reason === PATH_NOT_FOUND || fail(outcome.reason));
  }

  wasServed(written: Bytes): boolean {
    return this.served.has(keyOf(written));
  }

  /**
   * The DOS path that serves for a file in a lost folder.
   * @param isThere Whether a DOS path leads to a file.
   */
  fileFor(written: Bytes, purpose: Purpose, isTrapped: boolean, isThere: (tail: Bytes) => boolean): Bytes {
    if (purpose !== 'read' && namesIn(written).includes('..')) fail(PATH_NOT_FOUND);
    const tails = tailsOf(written).filter((tail) => !this.isLost(tail));
    const mayBeNew = purpose !== 'read' && (!isTrapped || this.wasServed(written));
    return this.serve(written, tails.find(isThere) ?? (mayBeNew ? tails.at(0) : undefined));
  }

  /** The same for CHDIR and FILES. Only a path from the root can have meant the program's own folder. */
  folderFor(written: Bytes): Bytes {
    if (!this.isLost(written) || namesIn(written).includes('..')) return written;
    const tail = tailsOf(written).find((each) => keyOf(each) !== '' && !this.isLost(each));
    return this.serve(written, tail ?? (isAbsolute(written) ? tailsOf(written).at(-1) : undefined));
  }

  private serve(written: Bytes, tail: Bytes | undefined): Bytes {
    if (tail === undefined) fail(PATH_NOT_FOUND);
    const folder = written.trim().replace(/[\\/][^\\/]*$/, '');
    const standIn = tail.replace(/^\\|\\$/g, '') || "the program's own folder";
    if (!this.wasServed(written))
      this.notice(`there is no folder ${folder}, so ${standIn} serves for ${written.trim()}`);
    this.served.add(keyOf(written));
    return tail;
  }
}
