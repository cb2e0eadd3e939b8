import { describe, expect, test } from 'vitest';
import { MemoryDisk } from '#session/memory-disk.ts';
import { run } from '../../support/machine.ts';

function diskWith(files: Record<string, string | Uint8Array>) {
  const disk = new MemoryDisk();
  for (const [name, content] of Object.entries(files)) disk.write(name, Buffer.from(content));
  return disk;
}

const textOf = (disk: MemoryDisk, name: string) => Buffer.from(disk.read(name) ?? []).toString();
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe.each(['gwbasic', 'qbasic'])('in %s', (dialect) => {
  const READ = '20 OPEN "I",1,"D":WHILE NOT EOF(1):INPUT #1,A,N$:PRINT N$;LEN(N$);:S=S+A:WEND:PRINT S';
  const APPEND = '10 OPEN "A",1,"D":WRITE #1,4000,"Noël":CLOSE';
  const CSV = '100,ANN\r\n20,Zoë\r\n3,"BOB"\r\n';

  describe.each([
    ['a byte order mark', `\ufeff${CSV}`],
    ['a byte order mark and LF', `\ufeff${CSV.replaceAll('\r', '')}`],
    ['UTF-16', utf16(CSV)],
    ['big-endian UTF-16', utf16(CSV).swap16()],
    ...['\n\n\n', '\n\n\r\n', '\r\n\n\n', '\r\n\r\n\n', '\n\r\r\n'].map((ends): [string, Buffer] => {
      const [a, b, c] = ends.match(/\r\n|\r|\n/g)!;
      return [JSON.stringify(ends), Buffer.from(`100,ANN${a}20,Zo\x89${b}3,"BOB"${c}`, 'latin1')];
    }),
    ['LF, and then what GW-BASIC appended', Buffer.from('100,ANN\n20,Zo\x89\n3,"BOB"\r\n\x1a', 'latin1')],
    ['a line end after its Ctrl-Z', Buffer.from('100,ANN\r\n20,Zo\x89\r\n3,"BOB"\r\n\x1a\r\n', 'latin1')],
  ])('a file with %s', (_, D) => {
    test('reads as a clean one, before and after it is appended to', () => {
      const disk = diskWith({ D });
      expect(run(dialect, READ, { disk }).output).toBe('ANN 3 Zoë 3 BOB 3  123 \n');
      expect(run(dialect, `${APPEND}\n${READ}`, { disk })).toMatchObject({
        output: 'ANN 3 Zoë 3 BOB 3 Noël 4  4123 \n',
        notices: [],
      });
    });
  });

  test("appending keeps a file's own line ends and encoding", () => {
    const disk = diskWith({ D: '\ufeffA\n' });
    run(dialect, APPEND, { disk });
    expect(textOf(disk, 'D')).toBe('\ufeffA\n4000,"Noël"\n');
  });

  test('a line end is seen across the edge of the buffer', () => {
    const disk = diskWith({ D: `${'A\n'.repeat(2047)}B\r\nC\n` });
    const program = '10 OPEN "I",1,"D":WHILE NOT EOF(1):LINE INPUT #1,A$:N=N+1:WEND:PRINT N;A$';
    expect(run(dialect, program, { disk }).output).toBe(' 2049 C\n');
  });

  test('LOF and INPUT$ agree about a Unicode file', () => {
    const disk = diskWith({ D: utf16('Zoë') });
    expect(run(dialect, '10 OPEN "I",1,"D":PRINT LOF(1);INPUT$(LOF(1),1)', { disk }).output).toBe(' 3 Zoë\n');
  });

  test('a minus sign in a Unicode file is a minus', () => {
    const disk = diskWith({ D: '\ufeff\u22125\n' });
    expect(run(dialect, '10 OPEN "I",1,"D":INPUT #1,A:PRINT A', { disk }).output).toBe('-5 \n');
  });

  test('a random file keeps its bytes', () => {
    const program = '10 OPEN "R",1,"D",5:FIELD 1,5 AS A$:GET 1:PRINT ASC(A$);ASC(RIGHT$(A$,1))';
    expect(run(dialect, program, { disk: diskWith({ D: '\ufeffA\n' }) }).output).toBe(' 239  10 \n');
  });

  test('what the program itself wrote means what it did under DOS, where LF is inside a line', () => {
    const program = '10 OPEN "O",1,"D":PRINT #1,"A";CHR$(10);"B":CLOSE:OPEN "I",1,"D":LINE INPUT #1,A$:PRINT LEN(A$)';
    expect(run(dialect, program).output).toBe(' 3 \n');
  });

  test.each([
    ['Zoë', 'byte order mark'],
    ['\ufeff漢', 'lacks'],
  ])('%s cannot be read for certain, and typein says why', (D, cause) => {
    const { notices } = run(dialect, '10 OPEN "I",1,"D":CLOSE:OPEN "I",1,"D"', { disk: diskWith({ D }) });
    expect(notices).toEqual([expect.stringContaining(cause)]);
  });
});

describe('long names', () => {
  const write = (name: string, mode = 'O') => `OPEN "${mode}",1,"${name}":PRINT #1,"${name}":CLOSE`;
  const show = (name: string) => `OPEN "I",1,"${name}":LINE INPUT #1,A$:PRINT A$:CLOSE`;

  test.each([
    ['results-2024.txt', 'results-2025.txt'],
    ['RESULTS1', 'RESULTS10'],
    ['RESULTS10', 'RESULTS1'],
    ['A.HTML', 'A.HTM'],
  ])('%s and %s are two files', (one, other) => {
    for (const mode of 'OA') {
      const program = `10 ${write(one, mode)}\n20 ${write(other, mode)}\n30 ${show(one)}\n40 ${show(other)}`;
      expect(run('gwbasic', program).output).toBe(`${one}\n${other}\n`);
    }
  });

  test('of programs and folders stay whole too', () => {
    const disk = diskWith({ 'PROGRAM1.BAS': 'KEPT' });
    run('gwbasic', '10 SAVE "program10":MKDIR "january-1":MKDIR "january-2"', { disk });
    expect(disk.list('').map(({ name }) => name)).toEqual(['PROGRAM1.BAS', 'PROGRAM10.BAS', 'JANUARY-1', 'JANUARY-2']);
    expect(textOf(disk, 'PROGRAM1.BAS')).toBe('KEPT');
  });

  test('the first one finds the file that DOS cut short, and a second does not', () => {
    const disk = diskWith({ 'HIGHSCOR.DAT': 'OLD\r\n' });
    const { output, notices } = run('gwbasic', `10 ${show('highscores.dat')}\n20 ${show('highscore2.dat')}`, { disk });
    expect(output).toBe('OLD\nFile not found in 20\n');
    expect(notices).toEqual([expect.stringContaining('taken to be HIGHSCOR.DAT')]);
  });

  test("KILL's wildcards match only those that the run made", () => {
    const disk = diskWith({ 'my-own-notes.tmp': '' });
    run('gwbasic', `10 ${write('scratchfile.tmp')}:KILL "*.TMP"`, { disk });
    expect(disk.list('').map(({ name }) => name)).toEqual(['my-own-notes.tmp']);
  });
});
