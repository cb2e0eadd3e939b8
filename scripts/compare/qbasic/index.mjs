// QBasic's programs for comparison. Each is a file that ends by running the next.
//
// A program prints to #9. Its errors are printed there too, and it goes on after each.

export { generate } from './generate.mjs';

const END_MARK = '<end>\r\n';

/** What every program may use. `Noted` shows the order in which arguments are worked out. */
const DECLARATIONS = `DECLARE FUNCTION Noted (x)
TYPE Card
  rank AS INTEGER
  suit AS STRING * 3
  worth AS DOUBLE
END TYPE
DIM SHARED notes$, cells%(5), hand(2) AS Card, top AS Card, fixed AS STRING * 4
DIM picture%(400)
DEF FNhalf# (x) = x / 2`;

const PROCEDURES = `FUNCTION Noted (x)
  notes$ = notes$ + STR$(x): Noted = x
END FUNCTION
SUB Bump (n%, by%)
  STATIC times%
  times% = times% + 1: n% = n% + by%: PRINT #9, n%; cells%(1); times%
END SUB`;

const SUBROUTINES = `dots:
sum& = 0
FOR row% = 0 TO 29: FOR column% = 0 TO 39
  sum& = (sum& * 31 + POINT(column%, row%) + 1) MOD 1000003
NEXT column%, row%
PRINT #9, sum&
RETURN
one: PRINT #9, "one": RETURN
two: PRINT #9, "two": RETURN`;

const framed = (program, index, next) =>
  `${DECLARATIONS}
ON ERROR GOTO failed: OPEN "R${index}.OUT" FOR OUTPUT AS 9
${program}
PRINT #9, notes$: CLOSE: OPEN "R${index}.OUT" FOR APPEND AS 9: PRINT #9, "<end>"
KILL "*.TMP": RMDIR "SUB": CLOSE: ON ERROR GOTO 0
SCREEN 2: SCREEN 0: WIDTH 80, 25: KEY OFF: COLOR 7, 0: CLS: DEF SEG: ${next}
failed: PRINT #9, "<error"; ERR; ">": RESUME NEXT
${SUBROUTINES}
${PROCEDURES}
`.replaceAll('\n', '\r\n');

export function pack(programs) {
  const next = (i) => (i + 1 < programs.length ? `RUN "P${i + 1}"` : 'SYSTEM');
  const given = Object.fromEntries(programs.map((program, i) => [`P${i}.BAS`, framed(program, i, next(i))]));
  return { dialect: 'qbasic', program: 'RUN "P0"\n', given, seconds: 60, cycles: 50_000 };
}

export function unpack({ files }, count) {
  const outputs = Array.from({ length: count }, (_, i) => files[`R${i}.OUT`] ?? '');
  const unfinished = outputs.findIndex((output) => !output.includes(END_MARK));
  return outputs.slice(0, unfinished < 0 ? count : unfinished).map((output) => output.split(END_MARK)[0]);
}
