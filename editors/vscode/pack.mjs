// `npm run vsix`: packs the extension, with the built command inside it, as dist/typein.vsix.
// A .vsix is a zip with two lists in it, so Microsoft's packer and its hundreds of packages are not needed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { build } from 'tsdown';

const HERE = import.meta.dirname;
const ROOT = join(HERE, '..', '..');
const BUNDLE = join(ROOT, 'dist', 'vscode');
const PACKAGE = join(ROOT, 'dist', 'typein.vsix');

const read = (...path) => readFileSync(join(...path));
const { version } = JSON.parse(read(ROOT, 'package.json'));
const manifest = { ...JSON.parse(read(HERE, 'package.json')), version };

/** The files straight inside a folder, under their names in the zip. Kept code suits only the Node that made it. */
function filesIn(folder, place) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile() && !/\.(?:cache|vsix)$/.test(entry.name))
    .map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [`${place}/${name}`, read(folder, name)]));
}

const PACKAGE_MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description>${manifest.description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`;

const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>`;

await build({ config: join(HERE, 'tsdown.config.ts') });

const own = ['README.md', 'basic.json', 'assembly.json'].map((name) => [`extension/${name}`, read(HERE, name)]);
const files = {
  'extension.vsixmanifest': strToU8(PACKAGE_MANIFEST),
  '[Content_Types].xml': strToU8(CONTENT_TYPES),
  'extension/package.json': strToU8(JSON.stringify(manifest, null, 2)),
  'extension/LICENSE': read(ROOT, 'LICENSE'),
  'extension/typein/package.json': strToU8('{ "type": "module" }'),
  'extension/typein/font-notices.md': read(ROOT, 'docs', 'font-notices.md'),
  ...Object.fromEntries(own),
  ...filesIn(BUNDLE, 'extension'),
  ...filesIn(join(ROOT, 'dist'), 'extension/typein/dist'),
  ...filesIn(join(ROOT, 'programs'), 'extension/typein/programs'),
};
writeFileSync(PACKAGE, zipSync(files));
console.log(relative('.', PACKAGE));
