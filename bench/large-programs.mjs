// Writes long programs that run once from top to bottom, and works out what they must print.

const MODULUS = 9973;
const LAST_LINE = 60000;

/** Ten short lines: two thousand must fit in an Oric. */
function numberedBlock(index, first) {
  const [step, letter] = [index % 97, 65 + (index % 26)];
  const variable = `V${index % 10}`;
  const lines = [
    `${variable}=${step}*3+1`,
    `IF ${variable}>99 THEN Z=Z+1`,
    'FOR Q=1 TO 2',
    `Z=Z+${variable}*Q`,
    'NEXT',
    `Z$=CHR$(${letter})+"X"`,
    `W(${index % 10})=ASC(Z$)`,
    `Z=Z+W(${index % 10})`,
    `GOSUB ${LAST_LINE}`,
    `GOTO ${first + 10}`,
  ];
  const value = step * 3 + 1;
  return { main: lines.map((line, at) => `${first + at} ${line}`), adds: (value > 99 ? 1 : 0) + value * 3 + letter };
}

/** Twenty lines, with a label, variables and a SUB of their own. */
function structuredBlock(index) {
  const value = index % 97;
  const main = [
    `value${index}% = ${value}`,
    `IF value${index}% > 50 THEN`,
    '  Z = Z + 1',
    'ELSE',
    '  Z = Z + LEN(CHR$(33) + "X")',
    'END IF',
    `Part${index} Z, value${index}%`,
    `GOTO after${index}`,
    `after${index}: Z = Z MOD ${MODULUS}`,
  ];
  const procedure = [
    `SUB Part${index} (sum, amount%)`,
    '  FOR turn% = 1 TO 2',
    '    SELECT CASE turn%',
    '      CASE 1: sum = sum + amount%',
    `      CASE ELSE: sum = sum + ASC(CHR$(${65 + (index % 26)}))`,
    '    END SELECT',
    '  NEXT',
    '  DO WHILE count% < 2',
    '    count% = count% + 1',
    '  LOOP',
    'END SUB',
  ];
  return { main, procedure, adds: (value > 50 ? 1 : 2) + value + 65 + (index % 26) };
}

/** Moves a benchmark's lines up, so that it runs on into what follows it. */
function renumbered(source, by) {
  const lines = source.trim().replace(/ END$/m, ' REM').split('\n');
  return lines.map((line) => line.replace(/(?<=^|GOTO )\d+/g, (number) => Number(number) + by));
}

/** @param middle A listing to run half way through, with line numbers below 1000. */
export function largeProgram(dialect, lineCount, middle) {
  const isStructured = dialect === 'qbasic';
  const count = lineCount / (isStructured ? 20 : 10);
  const gap = count * 5 + 1;
  const blocks = Array.from({ length: count }, (_, index) => {
    return isStructured ? structuredBlock(index) : numberedBlock(index, index * 10 + (index < count / 2 ? 1 : 1001));
  });
  const mainOf = (some) => some.flatMap(({ main }) => main);
  const ending = isStructured
    ? ['PRINT Z', ...blocks.flatMap(({ procedure }) => procedure)]
    : [`${count * 10 + 1001} PRINT Z:END`, `${LAST_LINE} Z=Z-INT(Z/${MODULUS})*${MODULUS}:RETURN`];
  const lines = [
    ...mainOf(blocks.slice(0, count / 2)),
    `${gap} REM`,
    ...(middle ? renumbered(middle, gap) : []),
    ...mainOf(blocks.slice(count / 2)),
    ...ending,
  ];
  return { source: `${lines.join('\n')}\n`, checksum: blocks.reduce((sum, { adds }) => sum + adds, 0) % MODULUS };
}
