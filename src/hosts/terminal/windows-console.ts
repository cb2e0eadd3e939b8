/**
 * On Windows, an older Node cannot read what a terminal sends. The console turns each sequence into a key event, and
 * libuv writes that as a sequence of its own. A kitty release then comes out as a second press.
 */

/** For each line of Node before 25, the first minor version that reads the terminal's own sequences. */
const FIRST_MINOR_VERSIONS: Partial<Record<number, number>> = { 22: 17, 24: 2 };
const FIRST_WHOLE_LINE = 25;

export function keysComeFromLibuv(
  platform: string = process.platform,
  version: string = process.versions.node,
): boolean {
  const [major, minor] = version.split('.').map(Number);
  return platform === 'win32' && major < FIRST_WHOLE_LINE && minor < (FIRST_MINOR_VERSIONS[major] ?? Infinity);
}
