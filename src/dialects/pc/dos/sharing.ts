/** Who may use a file that is open under more than one number, as under DOS with SHARE. */
import { nameOf } from '#base/disk.ts';
import { fail } from '#base/errors.ts';
import { FILE_ACCESS_ERROR, FILE_ALREADY_OPEN, PERMISSION_DENIED } from '../basic/errors.ts';
import type { Mode } from '../basic/files/channel.ts';

/** What OPEN asked for. `access` and `lock` are its words, such as READ WRITE, or empty. */
export interface Claim {
  readonly mode: Mode;
  readonly access: string;
  readonly lock: string;
}

export interface Records {
  readonly first: number;
  readonly last: number;
}

export const WHOLE_FILE: Records = { first: 1, last: Infinity };

/** With no ACCESS, OPEN tried each in turn. */
const USUAL_ACCESS: Readonly<Record<Mode, readonly string[]>> = {
  INPUT: ['READ'],
  OUTPUT: ['WRITE'],
  APPEND: ['READ WRITE'],
  RANDOM: ['READ WRITE', 'WRITE', 'READ'],
  BINARY: ['READ WRITE', 'WRITE', 'READ'],
};

const forbids = (lock: string, access: string): boolean => access.split(' ').some((right) => lock.includes(right));
const overlap = (a: Records, b: Records): boolean => a.first <= b.last && b.first <= a.last;

const printsText = (mode: Mode): boolean => mode === 'OUTPUT' || mode === 'APPEND';

/** One OPEN's hold on a file. */
export class Share {
  private locked: Records[] = [];

  constructor(
    private readonly sharing: Sharing,
    readonly path: string,
    readonly claim: Claim,
  ) {}

  /** Comes before each GET and PUT. */
  require(right: 'READ' | 'WRITE', records: Records): void {
    if (!this.claim.access.includes(right)) fail(FILE_ACCESS_ERROR);
    for (const other of this.sharing.shares) {
      const isHarmless = other === this || (right === 'READ' && printsText(other.claim.mode));
      if (!isHarmless && other.locks(this.path, records)) fail(PERMISSION_DENIED);
    }
  }

  lock(records: Records): void {
    for (const share of this.sharing.shares) if (share.locks(this.path, records)) fail(PERMISSION_DENIED);
    this.locked.push(records);
  }

  /** The records must be just those of a LOCK. */
  unlock({ first, last }: Records): void {
    const kept = this.locked.filter((each) => each.first !== first || each.last !== last);
    if (kept.length === this.locked.length) fail(PERMISSION_DENIED);
    this.locked = kept;
  }

  private locks(path: string, records: Records): boolean {
    return this.locked.some((each) => overlap(each, records)) && path.toUpperCase() === this.path.toUpperCase();
  }
}

export class Sharing {
  readonly shares = new Set<Share>();

  constructor(private readonly goesByName: boolean) {}

  requireClosed(path: string): void {
    const keyOf = (each: string): string => (this.goesByName ? nameOf(each) : each).toUpperCase();
    for (const share of this.shares) if (keyOf(share.path) === keyOf(path)) fail(FILE_ALREADY_OPEN);
  }

  /** The share that an OPEN would get. It holds nothing until it is added to `shares`. */
  grant(path: string, { mode, access, lock }: Claim): Share {
    const usual = USUAL_ACCESS[mode];
    if (access && !usual.includes(access)) fail(mode === 'APPEND' && access === 'WRITE' ? FILE_ACCESS_ERROR : 'syntax');
    if (printsText(mode)) this.requireClosed(path);
    const others = [...this.shares].filter((share) => share.path.toUpperCase() === path.toUpperCase());
    // A file that is opened with no word on sharing is shared only with others that have none.
    const allows = ({ claim }: Share, wanted: string): boolean =>
      !claim.lock === !lock && !forbids(claim.lock, wanted) && !forbids(lock, claim.access);
    const granted = (access ? [access] : usual).find((wanted) => others.every((other) => allows(other, wanted)));
    return new Share(this, path, { mode, lock, access: granted ?? fail(PERMISSION_DENIED) });
  }
}
