/**
 * The opcodes of QuickBASIC's p-code that are listed from a template. P-code is in reverse Polish order, so `$1`, `$2`
 * and so on are the values that came before the opcode. The rest are the words that follow it: `@` is a name or a line
 * number, and `~` is one that only a running program needed.
 */
import { once } from 'es-toolkit';

/** A row gives the opcodes from its number on. `?` is one that is unused, or that the lister has code for. */
type Rows = Readonly<Record<number, string>>;

const CONTROL: Rows = {
  0x28: 'ON $1 GOSUB @|?|$1 OFF|$1 ON|$1 STOP',
  0x3a: 'CASE ELSE',
  0x43: 'CHAIN $1|?|?|DO|DO UNTIL $1~|DO WHILE $1~|?|@|@|?|ELSEIF $1 THEN ~|END|END DEF~~|END IF|?|END SELECT',
  0x53: 'EXIT DO~|EXIT FOR~|?|FOR $1 = $2 TO $3~~|FOR $1 = $2 TO $3 STEP $4~~|?|GOSUB @|GOSUB @|GOTO @|GOTO @',
  0x5d: 'IF $1 THEN ~|IF $1 THEN @|IF $1 THEN @|IF $1 GOTO @|IF $1 THEN ~|LOOP~|LOOP UNTIL $1~|LOOP WHILE $1~|NEXT~~',
  0x67: 'ON ERROR GOTO @|?|?|RESTORE|RESTORE @|RESUME|RESUME @|RESUME NEXT|RETURN|RETURN @|RUN $1|RUN @|RUN',
  0x74: 'SELECT CASE $1~|STOP|?|WAIT $1, $2|WAIT $1, $2, $3|WEND~|WHILE $1~',
};

const STATEMENTS: Rows = {
  0x1d: 'END TYPE~|?|?|TYPE ~@',
  0x26: ' = $1~~',
  0x85: 'FIELD $1|, $1 AS $2',
  0x9a: 'BEEP|BLOAD $1|BLOAD $1, $2|BSAVE $1, $2, $3|CHDIR $1|?|?|?|?|CLS $1|?|?|?|DATE$ = $1|DEF SEG |DEF SEG = $1',
  0xaa: 'DRAW $1|ENVIRON $1|?|ERROR $1|FILES|FILES $1|GET $1|GET $1, $2|GET $1, , $2~|GET $1, $2, $3~|GET $1$2, $3',
  0xb7: 'IOCTL $1, $2|?|KEY $1, $2|KILL $1|?|?|?|?|LET |?|?|?|?|LSET $2 = $1|MID$($3, $1) = $2|MID$($4, $1, $2) = $3',
  0xc7: 'MKDIR $1|NAME $1 AS $2|?|?|OPEN $1, $2, $3|OPEN $1, $2, $3, $4|OPTION BASE 0|OPTION BASE 1|OUT $1, $2',
  0xd0: 'PAINT $1, $2, $3|PAINT $1, $2, $3, $4|PALETTE|PALETTE $1, $2|PALETTE USING $1|PCOPY $1, $2|PLAY $1',
  0xd7: 'POKE $1, $2|PRESET $1|PRESET $1, $2|PSET $1|PSET $1, $2|PUT $1|PUT $1, $2|PUT $1, , $2~|PUT $1, $2, $3~',
  0xe0: 'RANDOMIZE|RANDOMIZE $1|?|?|RESET|RMDIR $1|RSET $2 = $1|?|SEEK $1, $2|SHELL|SHELL $1|SLEEP|SOUND $1, $2',
  0xed: 'SWAP $1, $2~|SYSTEM|TIME$ = $1|TROFF|TRON|?|VIEW ($1, $2)-($3, $4), $5, $6|VIEW|VIEW PRINT',
  0xf6: 'VIEW PRINT $1 TO $2|VIEW SCREEN ($1, $2)-($3, $4), $5, $6|WIDTH $1, $2|WIDTH LPRINT $1|WIDTH $1, $2',
  0xfb: 'WINDOW ($1, $2)-($3, $4)|WINDOW|WINDOW SCREEN ($1, $2)-($3, $4)',
  0x17b: 'SLEEP $1',
};

/** Breakpoints and the like, which have no text. */
const UNLISTED: Rows = { 0x13: '|', 0x17: '', 0x24: '', 0x88: '', 0x8b: '|~|~~|~~~', 0x98: '' };

/** Events, points and the other parts of statements. */
const CLAUSES: Rows = {
  0x25: 'BYVAL $1|?|COM($1)|?|KEY($1)|?|?|?|PEN|PLAY|PLAY($1)|SIGNAL($1)|STRIG($1)|TIMER|TIMER($1)|?|?|SEG $1',
  0x81: '($1, $2)|STEP($1, $2)|-($1, $2)|-STEP($1, $2)|?|?|?|?|?|#$1',
  0x17a: 'UEVENT',
};

const EXPRESSIONS: Rows = {
  0x100: '$1 + $2|$1 AND $2|$1 / $2|$1 = $2|$1 EQV $2|ABS($1)|ASC($1)|ATN($1)|?|CHR$($1)|COMMAND$|COS($1)|CSRLIN',
  0x10d: 'CVD($1)|CVDMBF($1)|CVI($1)|CVL($1)|CVS($1)|CVSMBF($1)|DATE$|ENVIRON$($1)|EOF($1)|ERDEV|ERDEV$|ERL|ERR',
  0x11a: 'EXP($1)|FILEATTR($1, $2)|FIX($1)|FRE($1)|FREEFILE|HEX$($1)|INKEY$|INP($1)|INPUT$($1)|INPUT$($1, $2)',
  0x124: 'INSTR($1, $2)|INSTR($1, $2, $3)|INT($1)|IOCTL$($1)|LBOUND($1)|LBOUND($1, $2)|LCASE$($1)|LTRIM$($1)',
  0x12c: 'LEFT$($1, $2)|LEN($1)~|LOC($1)|LOF($1)|LOG($1)|LPOS($1)|MID$($1, $2)|MID$($1, $2, $3)|MKD$($1)',
  0x135: 'MKDMBF$($1)|MKI$($1)|MKL$($1)|MKS$($1)|MKSMBF$($1)|OCT$($1)|PEEK($1)|PEN($1)|PLAY($1)|PMAP($1, $2)',
  0x13f: 'POINT($1)|POINT($1, $2)|POS($1)|RIGHT$($1, $2)|RND|RND($1)|RTRIM$($1)|SADD($1)|SCREEN($1, $2)',
  0x148: 'SCREEN($1, $2, $3)|SEEK($1)|SETMEM($1)|SGN($1)|SHELL($1)|SIN($1)|SPACE$($1)|SQR($1)|STICK($1)|STR$($1)',
  0x152: 'STRIG($1)|STRING$($1, $2)|TAN($1)|TIME$|TIMER|UBOUND($1)|UBOUND($1, $2)|UCASE$($1)|VAL($1)|VARPTR($1)',
  0x15c: 'VARPTR$($1)~|VARSEG($1)|$1 >= $2|$1 > $2|$1 \\ $2|$1 IMP $2|$1 <= $2|$1 < $2',
  0x16e: '($1)|$1 MOD $2|$1 * $2|$1 <> $2|?||NOT $1|$1 OR $2|$1 ^ $2|$1 - $2|-$1|$1 XOR $2',
};

/** Each of these is one item of a list, and only the first of a statement has the keyword before it. */
const ITEMS: Rows = {
  0x3b: 'CASE $1|CASE $1 TO $2|CASE IS = $1|CASE IS < $1|CASE IS > $1|CASE IS <= $1|CASE IS >= $1|CASE IS <> $1',
  0x66: 'NEXT $1~~',
  0xe2: 'READ $1',
};

/** The items of PRINT, LPRINT and WRITE. */
const PRINTED: Rows = {
  0x7d: '$1, ',
  0x8f: 'SPC($1); |TAB($1); |, |; ||$1, |$1; |$1',
  0xff: 'USING $1; ',
};

function byOpcode(...tables: Rows[]): ReadonlyMap<number, string> {
  const rows = tables.flatMap((table) => Object.entries(table));
  const entries = rows.flatMap(([first, row]) => row.split('|').map((each, at) => [Number(first) + at, each] as const));
  return new Map(entries.filter(([, template]) => template !== '?'));
}

export const statementTemplates = once(() => byOpcode(CONTROL, STATEMENTS, UNLISTED));
export const valueTemplates = once(() => byOpcode(CLAUSES, EXPRESSIONS));
export const itemTemplates = once(() => byOpcode(ITEMS));
export const printTemplates = once(() => byOpcode(PRINTED));
