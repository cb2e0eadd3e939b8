/** Finds a name in any letter case, without reading its folder again for every file. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';

interface Listing {
  /** When the folder last changed, as far as `names` knows. */
  changedAt: bigint | undefined;
  /** By their capitals. One that was removed may still be here. */
  readonly names: Map<string, string>;
}

const changedAt = (folder: string): bigint | undefined =>
  statSync(folder, { bigint: true, throwIfNoEntry: false })?.mtimeNs;

export class FolderNames {
  private readonly listings = new Map<string, Listing>();

  twinOf(folder: string, name: string): string | undefined {
    const now = changedAt(folder);
    if (now === undefined) return undefined;
    if (this.listings.get(folder)?.changedAt !== now) {
      const names = new Map(readdirSync(folder).map((each) => [each.toUpperCase(), each]));
      this.listings.set(folder, { changedAt: now, names });
    }
    return this.listings.get(folder)?.names.get(name.toUpperCase());
  }

  /** Makes or removes a file, and keeps its folder's listing in step. Anyone else's change outdates the listing. */
  change<Result>(hostPath: string, act: () => Result): Result {
    const [folder, name] = [dirname(hostPath), basename(hostPath)];
    const listing = this.listings.get(folder);
    const isCurrent = listing !== undefined && listing.changedAt === changedAt(folder);
    const result = act();
    listing?.names.set(name.toUpperCase(), name);
    if (isCurrent) listing.changedAt = changedAt(folder);
    return result;
  }
}
