// GW-BASIC's programs for comparison. Each is a file that ends by running the next.
//
// A program has lines from 10 to 8999, and prints to #3. Its errors are printed there too, and it goes on after each.

const END_MARK = '<end>\r\n';

const framed = (program, index, next) =>
  `1 ON ERROR GOTO 9900:OPEN "R${index}.OUT" FOR OUTPUT AS 3
${program}
9000 ON ERROR GOTO 0:CLOSE:OPEN "R${index}.OUT" FOR APPEND AS 3:PRINT#3,"<end>":CLOSE
9010 SCREEN 0,0,0,0:WIDTH 80:KEY OFF:VIEW PRINT:COLOR 7,0,0:CLS:DEF SEG:${next}
9900 PRINT#3,"<error";ERR;"in";ERL;">":RESUME NEXT
`.replaceAll('\n', '\r\n');

export function pack(programs) {
  const next = (i) => (i + 1 < programs.length ? `RUN "P${i + 1}"` : 'SYSTEM');
  const given = Object.fromEntries(programs.map((program, i) => [`P${i}.BAS`, framed(program, i, next(i))]));
  return { dialect: 'gwbasic', program: '1 KEY OFF:CLS:RUN "P0"\n', given, seconds: 30, cycles: 50_000 };
}

export function unpack({ files }, count) {
  const outputs = Array.from({ length: count }, (_, i) => files[`R${i}.OUT`] ?? '');
  const unfinished = outputs.findIndex((output) => !output.includes(END_MARK));
  return outputs.slice(0, unfinished < 0 ? count : unfinished).map((output) => output.split(END_MARK)[0]);
}

export function generate({ between, pick, several }) {
  const number = () => `${between(-9999, 9999)}${pick(['', '.5', 'E-3', '#'])}`;
  return several(2, 5, (i) => `${10 * (i + 1)} PRINT#3,${number()}${pick([...'+-*/'])}${number()}`).join('\n');
}
