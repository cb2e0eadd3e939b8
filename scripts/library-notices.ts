// A bundle holds copies of other people's libraries, so their licences must go with it.
import { licensePlugin, type LicenseInfo } from 'rolldown-license-plugin';

/** Libraries whose licences are the same word for word share one notice. */
function noticesOf(libraries: readonly LicenseInfo[]): string {
  const names = new Map<string, Set<string>>();
  for (const { name, license, licenseText } of libraries) {
    const text = licenseText.trim() || `Its licence is ${license}.`;
    names.set(text, (names.get(text) ?? new Set<string>()).add(name));
  }
  return Array.from(names, ([text, sharers]) => `${[...sharers].join(', ')}\n\n${text}\n`).join('\n\n');
}

export function libraryNotices(fileName: string): ReturnType<typeof licensePlugin> {
  return licensePlugin({
    done: (libraries, build) => void build.emitFile({ type: 'asset', fileName, source: noticesOf(libraries) }),
  });
}
