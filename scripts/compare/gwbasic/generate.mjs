// Makes a program from the forms of one area, with a mistake in about one statement in five.
import { AREAS } from './forms.mjs';
import { valuesFor } from './values.mjs';

const START = 'A=1.5:I%=3:D#=1/3#:A$="st"+"art":B$="b"+"c"';
const TARGETS = ['8100 REM', '8190 GOTO 9000', '8200 @"sub":RETURN', '8300 DATA 1,2.5,x,"4", 5 ,', '8310 DATA 7E4,&HF'];

/** A string, a word, a number or a mark. */
const PIECE = /"[^"]*"|[A-Z][A-Z\d]*[$%#]?|[\d.]+(?:[ED]-?\d+|#)?|\s+|./g;
const INNERMOST_HOLE = /\{([^{}[\]]*)\}|\[([^{}[\]]*)\]/;

export function generate(random) {
  const { between, pick, chance, oneOf, several } = random;
  const values = valuesFor(random);

  function filling(hole, isStrict) {
    if (hole === 'n') return values.number(isStrict ? 0 : between(0, 2));
    if (hole === 's') return values.text(isStrict ? 0 : between(0, 1));
    if (hole === 'p') return `${chance(0.2) ? 'STEP' : ''}(${between(-5, 45)},${between(-5, 45)})`;
    const range = /^(-?\d+)\.\.(\d+)$/.exec(hole)?.slice(1).map(Number);
    if (!range) return pick(hole.split('|'));
    const [low, high] = range;
    return chance(0.85) ? between(low, high) : pick([low, high, low - 1, high + 1, -1, 256, 40000]);
  }

  function fill(form, isStrict) {
    let text = form;
    while (INNERMOST_HOLE.test(text)) {
      text = text.replace(INNERMOST_HOLE, (_, hole, part) => (hole ? filling(hole, isStrict) : pick([part, ''])));
    }
    return text;
  }

  /** An argument is missing, surplus or of the wrong type, or the statement is cut short. */
  function spoil(statement) {
    const pieces = statement.match(PIECE);
    const at = between(1, Math.max(1, pieces.length - 1));
    const swapped = (piece = '') => (piece.startsWith('"') ? '1' : /^[\d.]/.test(piece) ? '"x"' : piece);
    return oneOf(
      () => pieces.slice(0, at),
      () => [...pieces, pick([',', ',1', ' X', ')', ',"x"'])],
      () => pieces.toSpliced(at, 1, swapped(pieces[at])),
      () => (/^[\d."]/.test(pieces[at]) ? pieces.toSpliced(at, 1) : pieces),
    ).join('');
  }

  const { before = 'REM', forms, between: look, after } = pick(AREAS);
  const statement = () => (chance(0.2) ? spoil(fill(pick(forms))) : fill(pick(forms)));
  const body = [START, fill(before, true), ...several(3, 6, () => [statement(), look ?? []]).flat(2), after];
  return [...body.map((line, i) => `${10 * (i + 1)} ${line}`), ...TARGETS].join('\n').replaceAll('@', 'PRINT#3,');
}
