import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FolderDisk } from '#cli/disk/folder-disk.ts';
import { Paper } from '#cli/outputs/printer.ts';
import { recordersFor } from '#cli/outputs/recording.ts';
import { Feed } from '#hosts/feed.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { open, started } from '../support/machine.ts';
import { live, playFor, textOf } from './support.ts';

let scratch, folder;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'rewind-'));
  mkdirSync((folder = join(scratch, 'disk')));
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, scratch);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

const put = (name, text) => writeFileSync(join(folder, name), text);
const contents = () =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isFile() ? readFileSync(path, 'latin1') : 'a folder'];
    }),
  );
const keptFiles = ({ heard }) => heard.notices.flatMap((notice) => /is kept as (.*)/.exec(notice)?.[1] ?? []);

function prompt(disk = new FolderDisk(folder, () => {})) {
  const session = open('gwbasic', { isLive: true, rewinds: true, disk });
  const enter = (...lines) => {
    session.type(lines.map((line) => `${line}\n`).join(''));
    session.run(10);
  };
  session.run(1);
  return Object.assign(session, { enter });
}

describe('the disk', () => {
  test('is left alone while looking back or quitting there, and undone on playing on', () => {
    for (const name of ['a.txt', 'b.txt', 'c.txt', 'd.txt']) put(name, `${name}\r\n`);
    mkdirSync(join(folder, 'empty'));
    const before = contents();
    const session = prompt();
    session.enter('OPEN "O",1,"A.TXT":PRINT#1,"new":CLOSE', 'OPEN "A",1,"B.TXT":PRINT#1,"more":CLOSE', 'KILL "C.TXT"');
    session.enter('MKDIR "SUB"', 'NAME "D.TXT" AS "SUB\\E.TXT"', 'RMDIR "EMPTY"', 'OPEN "O",1,"SUB\\F":PRINT#1,1');
    session.close();
    const after = contents();
    expect(Object.keys(after).sort()).toEqual(['SUB', join('SUB', 'E.TXT'), join('SUB', 'F'), 'a.txt', 'b.txt']);
    session.timeline!.goTo(0.5);
    session.close();
    expect(contents()).toEqual(after);
    session.timeline!.goTo(0.5);
    session.run(1);
    expect(contents()).toEqual(before);
  });

  test('a file that was open is open again, at the same place', () => {
    const session = live(
      'gwbasic',
      '10 OPEN "R",1,"KEYS",1:FIELD 1,1 AS F$\n20 FOR I=1 TO 3:LSET F$=INPUT$(1):PUT 1:NEXT:CLOSE',
      { disk: new FolderDisk(folder, () => {}) },
    );
    const press = (keys) => [...keys].forEach((key) => (session.press(key), session.run(4)));
    press('abc');
    expect(contents()).toEqual({ KEYS: 'abc' });
    session.timeline!.goTo(3);
    press('x');
    expect(contents()).toEqual({ KEYS: 'ax' });
    press('y');
    expect([session.outcome.kind, contents()]).toEqual(['ended', { KEYS: 'axy' }]);
  });

  test('a replay reads what the file held then', () => {
    put('N.TXT', '42');
    const session = prompt();
    session.enter('OPEN "I",1,"N.TXT":INPUT#1,N:CLOSE:PRINT N*2');
    put('N.TXT', '1');
    session.timeline!.goTo(0);
    session.timeline!.goTo(10);
    expect(textOf(session)).toContain(' 84');
  });

  test.each([
    ['after the last write', []],
    ['between two writes', ['OPEN "O",1,"N":PRINT#1,3:CLOSE']],
  ])('a change by something else %s stays', (_, later) => {
    const session = prompt();
    session.enter('OPEN "O",1,"N":PRINT#1,1:CLOSE');
    put('N', 'mine');
    session.enter(...later);
    session.timeline!.goTo(0.5);
    session.run(1);
    expect(contents()).toEqual({ N: 'mine' });
    expect(session.heard.notices).toContain('something else has changed N, so rewinding leaves it alone');
  });

  test('a program that was saved, and one that was only typed, are kept among the backups', () => {
    const session = prompt();
    session.enter('10 PRINT "saved"', 'SAVE "MINE",A', '20 PRINT "typed"');
    session.timeline!.goTo(0.5);
    session.run(1);
    expect([contents(), session.listing()]).toEqual([{}, []]);
    expect(keptFiles(session).map((path) => readFileSync(path, 'latin1'))).toEqual([
      '10 PRINT "saved"\r\n\x1a',
      '10 PRINT "saved"\n20 PRINT "typed"\n',
    ]);
  });

  test('a disk with no backups keeps a saved program under another name', () => {
    const session = prompt(new MemoryDisk());
    session.enter('10 PRINT "saved"', 'SAVE "MINE"');
    session.timeline!.goTo(0.5);
    session.enter('LOAD "REWOUND1"');
    expect([keptFiles(session), session.listing()]).toEqual([['REWOUND1.BAS'], ['10 PRINT "saved"']]);
  });
});

describe('recordings', () => {
  const ECHO = '10 K$=INPUT$(1):PRINT K$;:LPRINT K$:SOUND 10*ASC(K$),3:GOTO 10';

  /** Plays keys a second apart. A number goes back to that second. */
  function record(name, acts) {
    const [gif, wav, saveKeys, printer] = ['gif', 'wav', 'keys', 'txt'].map((kind) => join(folder, `${name}.${kind}`));
    const paper = new Paper({ printer }, expect.unreachable, true);
    const session = live('gwbasic', ECHO, { seed: 1, onPrinter: (bytes) => paper.print(bytes) });
    session.onCut.add(({ printerBytes }) => paper.cut(printerBytes));
    const feed = new Feed(session, recordersFor(session, { gif, wav, saveKeys }), expect.unreachable);
    for (const act of acts) {
      if (typeof act === 'number') session.timeline!.goTo(act);
      else if (act !== '') session.press(act);
      if (typeof act === 'string') playFor(session, 1, () => feed.update());
    }
    session.close();
    feed.finish();
    paper.close();
    const read = (path) => readFileSync(path, 'latin1');
    const delays = [...read(gif).matchAll(/\x21\xf9\x04.(..).\0\x2c/gs)].map(([, delay]) =>
      Buffer.from(delay, 'latin1').readUInt16LE(),
    );
    const ticks = delays.reduce((sum, delay) => sum + delay);
    const headers = read(gif).split('GIF89a').length - 1;
    return { report: session.report(), ticks, headers, wav: read(wav), keys: read(saveKeys), paper: read(printer) };
  }

  test.each([
    [['a', 'b', 'x', 'y', 'z', 2, 'c'], 'abc'],
    [['', 'x', 0, 'a'], 'a'],
  ])('%j leaves what %s would have left', (acts, keys) => {
    const [{ ticks, wav, ...rewound }, { ticks: straightTicks, wav: straightWav, ...straight }] = [
      record('rewound', acts),
      record('straight', [...keys]),
    ];
    expect(rewound).toEqual(straight);
    expect(rewound.paper).toBe([...keys, ''].join('\n'));
    expect(wav === straightWav).toBe(true);
    expect(Math.abs(ticks - straightTicks)).toBeLessThanOrEqual(4);

    const replayed = started('gwbasic', ECHO, { keys: rewound.keys.trim() });
    replayed.run();
    expect(replayed.report()).toEqual(rewound.report);
  });
});
