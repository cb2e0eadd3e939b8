// `node bench/keywords.mjs [PATTERN]`: times each line of programs/keywords.txt in a loop. Pipe it into `sort -n`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSession } from '../dist/api/index.js';

const ROUNDS_IN_BATCH = 100;
const LONG_ENOUGH_MS = 15;
const END_OF_LAP = '^';

const TYPES = `TYPE Item
  title AS STRING * 12
  price AS SINGLE
END TYPE
`;

/** What the loops of QBasic call. */
const PROCEDURES = `
SUB Bump (value)
  value = value + 1
END SUB
SUB Fill (values())
  values(1) = 2
END SUB
SUB Stock (each AS Item)
  each.price = 2
END SUB
SUB WithLocals
  DIM values(5), each AS Item
  text$ = "A"
END SUB
FUNCTION Twice (value)
  Twice = value * 2
END FUNCTION
FUNCTION Framed$ (text$)
  Framed$ = "[" + text$ + "]"
END FUNCTION`;

/** Each lap has twice as many rounds as the last. */
const programOf = ({ dialect, setUp, body }) => `${dialect === 'qbasic' ? TYPES : ''}5 DEF FNA(P)=P*P+1
${dialect === 'atmos' ? '' : '6 DEF FNB$(P$)=P$+"!"'}
10 ${setUp}:LAP=1
20 FOR BATCH=1 TO LAP:FOR ${dialect === 'atmos' ? 'I' : 'I%'}=1 TO ${ROUNDS_IN_BATCH}
30 ${body.replaceAll(' | ', '\n')}
40 NEXT:NEXT
50 PRINT "${END_OF_LAP}":LAP=LAP*2:GOTO 20
900 RETURN
910 RESUME NEXT
920 DATA 12.5,300,1.25
930 DATA FOX,"A, B"
${dialect === 'qbasic' ? PROCEDURES : ''}`;

function* loops() {
  let heading;
  for (const line of readFileSync(join(import.meta.dirname, 'programs', 'keywords.txt'), 'utf8').split('\n')) {
    if (line.startsWith('[')) heading = /^\[(?<dialects>.*?)\] (?<setUp>.*)/.exec(line).groups;
    else if (/^[^#]/.test(line))
      yield* heading.dialects.split(' ').map((dialect) => ({ dialect, setUp: heading.setUp, body: line }));
  }
}

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The nanoseconds of a round, in the best of the last three laps. */
function time(loop) {
  const laps = [];
  const session = createSession({
    dialect: loop.dialect,
    onPrint: (text) => text === END_OF_LAP && laps.push(processorMs()),
  });
  session.load(programOf(loop));
  // A long lap may only be V8 compiling, so there must be three.
  const isLong = (lap) => laps.at(lap) - laps.at(lap - 1) > LONG_ENOUGH_MS;
  while (![-1, -2, -3].every(isLong)) {
    if (session.run(1) !== 'running') throw new Error(`${loop.dialect}: ${loop.body}: ${session.error?.message}`);
  }
  const nanoseconds = laps.slice(1).map((ms, index) => (1e6 * (ms - laps[index])) / 2 ** (index + 1));
  return Math.min(...nanoseconds.slice(-3)) / ROUNDS_IN_BATCH;
}

const pattern = new RegExp(process.argv[2] ?? '');
for (const loop of loops()) {
  const title = `${loop.dialect} ${loop.body}`;
  try {
    if (pattern.test(title)) console.log(`${time(loop).toFixed(0).padStart(8)} ns  ${title}`);
  } catch (problem) {
    console.error(problem.message);
    process.exitCode = 1;
  }
}
