// Writes one program that times many probes by the BIOS's count of ticks, and reads what it found.
import { readFileSync } from 'node:fs';

const TICK_MICROSECONDS = 54_925;
const TICKS = '((PEEK(1132)-T%) AND 255)';
/** A probe runs for `fewest` ticks. A slow one goes on until it has looked at the clock often enough, or for `most`. */
const LENGTH = { fewest: 4, most: 20, looks: 100 };

/** What a probe may use. GW-BASIC searches its variables in order, so each probe starts with only those that it names. */
const VARIABLES = `I=0 I%=0 O%=0 C%=0 A%=37 B%=3 C=0 A=2.345 B=1.7 D=1 LONGERNAME=0 A&=123456 B&=789
  C#=0 A#=1.23456789# B#=9.87654321# C$="" A$="HELLO,WORLD" B$="WO" D$=SPACE$(11) N$="123.5"`.split(/\s+/);
const MOST_VARIABLES = 4;
const ARRAYS = ['V(60)', 'V%(60)', 'W(10,10)', 'V$(20)', 'P%(600)'];

const SUBROUTINES = `8000 SYSTEM
9000 RETURN
9010 N=0:T%=PEEK(1132):WHILE T%=PEEK(1132):WEND:T%=PEEK(1132):RETURN
9020 OPEN "TIMES.OUT" FOR APPEND AS 1:PRINT #1,E%;N:CLOSE:RETURN`;

const FUNCTION = 'DEF FNF(X)=X';
const QBASIC_OPENING = `TYPE Pair\nX AS INTEGER\nY AS INTEGER\nEND TYPE\nDIM R AS Pair\nDIM ${ARRAYS}\n${FUNCTION}`;
const PROCEDURES = `SUB None\nEND SUB\nSUB Two(X%,Y%)\nEND SUB\nFUNCTION Same%(X%)\nSame%=X%\nEND FUNCTION`;

/** Each group's first probe is empty, and shows what the timing itself takes. */
export function readGroups(file, dialect) {
  const paragraphs = readFileSync(file, 'latin1').trim().split(/\n\n+/);
  return paragraphs.flatMap((paragraph) => {
    const [heading, ...probes] = paragraph.split('\n').filter((line) => !line.startsWith('#'));
    const [, dialects, rounds, setUp] = /^\[(.*)\] (\d+) ?(.*)/.exec(heading) ?? [];
    return dialects?.includes(dialect) ? { rounds: Number(rounds), setUp, probes: ['', ...probes] } : [];
  });
}

function preparing(probe, dialect) {
  const names = probe.match(/[A-Z]+[%&#$]?/g) ?? [];
  const values = VARIABLES.filter((each) => names.includes(each.split('=')[0]));
  const arrays = ARRAYS.filter((each) => names.includes(each.split('(')[0])).map((each) => `DIM ${each}`);
  // The timing's own variables must always lie as deep, so others make up the number.
  const padding = Array.from({ length: MOST_VARIABLES - values.length }, (_, index) => `Q${index}=0`);
  const afresh = ['CLEAR', ...values, ...padding, ...arrays, FUNCTION];
  return [...(dialect === 'qbasic' ? values : afresh), 'DEF SEG=0'].join(':');
}

function linesOf(probe, dialect, rounds, first) {
  const after = first + 20;
  const body = probe ? probe.replaceAll('@', after).split('|') : [];
  // It stops only just after a tick, so the error is at most one look.
  const goesOn = `E%=L% OR E%<${LENGTH.fewest} OR N<${LENGTH.looks} AND E%<${LENGTH.most}`;
  return [
    `${first + 1} ${preparing(probe, dialect)}:GOSUB 9010`,
    `${first + 2} FOR Z%=1 TO ${rounds}`,
    ...body.map((line, index) => (line.startsWith('CASE') ? line : `${first + 3 + index} ${line}`)),
    `${after} NEXT:N=N+1:L%=E%:E%=${TICKS}:IF ${goesOn} THEN ${first + 2} ELSE GOSUB 9020`,
  ];
}

export function programFor(groups, dialect) {
  let first = 0;
  const timed = groups.flatMap(({ rounds, setUp, probes }) => [
    `${(first += 25)} ${setUp || 'REM'}`,
    ...probes.flatMap((probe) => linesOf(probe, dialect, rounds, (first += 25))),
  ]);
  const main = ['1 DATA 123', ...timed, SUBROUTINES];
  return `${(dialect === 'qbasic' ? [QBASIC_OPENING, ...main, PROCEDURES] : main).join('\n')}\n`;
}

/** The microseconds that each probe took, in order. */
export function timesIn({ files, status, error }, groups) {
  if (status !== 'ended') throw new Error(`The timing did not end: ${JSON.stringify(error) ?? status}`);
  const lines = files['TIMES.OUT'].split('\n');
  return groups.flatMap(({ rounds, probes }) => {
    const [idle, ...times] = lines.splice(0, probes.length).map((line) => {
      const [ticks, looks] = line.trim().split(/ +/).map(Number);
      return (ticks * TICK_MICROSECONDS) / looks / rounds;
    });
    return times.map((time) => time - idle);
  });
}
