// Each check returns a sentence about the first difference, or nothing.
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';

const STATUSES = {
  running: ['waiting', 'timeout'],
  starts: ['ended', 'waiting', 'timeout'],
  runs: ['ended', 'waiting', 'timeout'],
};

const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');
const quote = (value) => JSON.stringify(value)?.slice(0, 160) ?? 'nothing';
const first = (items, check) => items.reduce((fault, item) => fault ?? check(item), undefined);

function withoutBlankTail(rows) {
  return rows.slice(0, rows.findLastIndex((row) => row !== '') + 1);
}

function firstDifference(what, expected, actual) {
  for (let i = 0; i < Math.max(expected.length, actual.length); i++) {
    if (expected[i] !== actual[i]) return `${what} ${i + 1}: expected ${quote(expected[i])}, got ${quote(actual[i])}`;
  }
}

function readDosFile(disk, name) {
  const found = readdirSync(disk).find((entry) => entry.toUpperCase() === name.toUpperCase());
  return found && readFileSync(join(disk, found));
}

function checkStatus(c, { dialect, status, error }) {
  if (c.auto && dialect !== c.dialect) return `taken for ${dialect}`;
  const wanted = c.status ?? c.reference;
  if (wanted && !(STATUSES[wanted] ?? [wanted]).includes(status))
    return `expected ${wanted}, got ${status} ${error?.message ?? ''}`;
}

/** A PNG of one colour has at most two different rows, whichever filter it uses. */
function isBlank(png) {
  const parts = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const pixels = inflateSync(Buffer.concat(parts));
  const height = png.readUInt32BE(20);
  const stride = pixels.length / height;
  return (
    new Set(Array.from({ length: height }, (_, y) => pixels.toString('latin1', y * stride, (y + 1) * stride))).size <= 2
  );
}

function checkPicture(c, disk) {
  if (c.reference === 'starts' && isBlank(readFileSync(join(disk, '../screen.png')))) return 'the screen is blank';
}

function checkScreen(c, { screen }) {
  if (c.screen) return firstDifference('text row', c.screen, withoutBlankTail(screen.slice(1)));
  if (c.rows) {
    const masked = screen.map((row, y) => [...row].map((dot, x) => (c.rows[y]?.[x] === '?' ? '?' : dot)).join(''));
    return firstDifference('pixel row', c.rows, masked);
  }
  if (c.screenSha1 && sha1(withoutBlankTail(screen.slice(0, 24)).join('\n')) !== c.screenSha1)
    return 'rows 1 to 24 differ from the reference';
  const text = screen.join('\n').toLowerCase();
  return (
    first(c.shows ?? [], (words) => (text.includes(words) ? undefined : `the screen does not show ${quote(words)}`)) ??
    first(c.hides ?? [], (words) => (text.includes(words) ? `the screen shows ${quote(words)}` : undefined))
  );
}

function checkMemory(c, disk) {
  return first(c.memory ?? [], ({ start, hex, length = hex.length / 2, sha1: digest }) => {
    const bytes = readFileSync(join(disk, '../memory.bin')).subarray(start, start + length);
    if (digest ? sha1(bytes) === digest : bytes.toString('hex') === hex) return undefined;
    if (digest) return `the ${length} bytes from ${start} differ`;
    const wanted = Buffer.from(hex, 'hex');
    const at = wanted.findIndex((byte, i) => byte !== bytes[i]);
    return `address ${start + at}: expected ${wanted[at]}, got ${bytes[at]}`;
  });
}

function checkFile(disk, name, wanted) {
  const bytes = readDosFile(disk, name);
  if (!bytes) return `${name} was not written`;
  return firstDifference(`${name} line`, wanted.toString('latin1').split('\n'), bytes.toString('latin1').split('\n'));
}

function checkPrinter(c, { printer = '' }) {
  if (c.printer !== undefined && printer !== c.printer)
    return `printer: expected ${quote(c.printer)}, got ${quote(printer)}`;
}

function checkTime(c, { seconds }) {
  if (c.machineSeconds === undefined || Math.abs(seconds - c.machineSeconds) <= 0.15 * c.machineSeconds + 0.05)
    return undefined;
  return `expected ${c.machineSeconds} machine seconds within 15%, got ${seconds}`;
}

export function compare(c, report, expectedFiles, disk) {
  return (
    checkStatus(c, report) ??
    checkScreen(c, report) ??
    checkPicture(c, disk) ??
    checkMemory(c, disk) ??
    first([...expectedFiles], ([name, bytes]) => checkFile(disk, name, bytes)) ??
    checkPrinter(c, report) ??
    checkTime(c, report)
  );
}

export function compareListing(digest, disk, name) {
  const bytes = readDosFile(disk, name);
  if (!bytes) return 'SAVE ,A wrote no file';
  if (sha1(bytes.at(-1) === 0x1a ? bytes.subarray(0, -1) : bytes) !== digest)
    return 'the listing differs from the reference';
}
