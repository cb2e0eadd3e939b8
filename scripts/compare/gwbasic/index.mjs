// GW-BASIC's programs for comparison. Each is a file that ends by running the next.
//
// A program has lines from 10 to 8999, and prints to #3. Its errors are printed there too, and it goes on after each.
// GOSUB 9800 adds the text screen to them.

export { generate } from './generate.mjs';

const BSAVE_HEADER_BYTES = 7;
const END_MARK = '<end>\r\n';

const framed = (program, index, next) =>
  `1 ON ERROR GOTO 9900:OPEN "R${index}.OUT" FOR OUTPUT AS 3
${program}
9000 ON ERROR GOTO 0:CLOSE:OPEN "R${index}.OUT" FOR APPEND AS 3:PRINT#3,"<end>":CLOSE
9010 OPEN "O",1,"T0":CLOSE:KILL "T?":SCREEN 0,1,0,0:WIDTH 80:KEY OFF:VIEW PRINT:COLOR 7,0,0:CLS:DEF SEG:${next}
9800 DEF SEG=&HB800:BSAVE "S${index}.OUT",0,3840:DEF SEG:RETURN
9900 PRINT#3,"<error";ERR;"in";ERL;">":RESUME NEXT
`.replaceAll('\n', '\r\n');

export function pack(programs) {
  const next = (i) => (i + 1 < programs.length ? `RUN "P${i + 1}"` : 'SYSTEM');
  const given = Object.fromEntries(programs.map((program, i) => [`P${i}.BAS`, framed(program, i, next(i))]));
  return { dialect: 'gwbasic', program: '1 KEY OFF:SCREEN 0,1:CLS:RUN "P0"\n', given, seconds: 12, cycles: 30_000 };
}

/** The letters in what BSAVE wrote, without their colours. */
function rowsIn(saved = '') {
  const letters = saved.slice(BSAVE_HEADER_BYTES).replace(/(.)./gs, '$1');
  return (letters.match(/.{80}/gs) ?? []).map((row) => `${row.trimEnd()}\n`).join('');
}

export function unpack({ files }, count) {
  const outputs = Array.from({ length: count }, (_, i) => files[`R${i}.OUT`] ?? '');
  const unfinished = outputs.findIndex((output) => !output.includes(END_MARK));
  return outputs
    .slice(0, unfinished < 0 ? count : unfinished)
    .map((output, i) => output.split(END_MARK)[0] + rowsIn(files[`S${i}.OUT`]));
}
