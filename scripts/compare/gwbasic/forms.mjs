// How each of GW-BASIC's keywords is written. A form has holes, which are filled at random:
//
//   {1..9} a whole number in the range, or now and then one past it   {n} a number   {s} a string   {p} a point
//   {A|B}  one of the choices   [...] may be left out   @ prints to the results

const lines = (text) => text.trim().split(/\s*\n\s*/);

const VALUES = `
  @{n};{n}
  @{s};{n},{s}
  @{ABS|INT|FIX|SGN|CINT|CSNG|CDBL|SQR|SIN|COS|TAN|ATN|LOG|EXP}({n})
  @{LEN|ASC|VAL|CVI|CVS|CVD}({s})
  @{CHR$|SPACE$|HEX$|OCT$|STR$}({32..126})
  @{MKI$|MKS$|MKD$}({0..999})
  @{LEFT$|RIGHT$}({s},{0..9})
  @MID$({s},{1..9}[,{0..9}])
  @INSTR([{1..9},]{s},{s})
  @STRING$({0..9},{65|"xy"|""})
  @RND[({-3..3})]
  RANDOMIZE {n}
  @{s}{=|<|>|<=|<>}{s}
  @{n};{TAB(|SPC(}{0..90});{s}
  WRITE#3,{n},{s}
  @USING {"##.##"|"+#,###"|"!"|"&"|"#.#^^^^"};{A|I%|A$}
  [LET ]{A|I%|D#|N(1)}={n}
  {A$|B$}={s}
  MID$(A$,{1..9}[,{0..9}])={s}
  {LSET|RSET} A$={s}
  SWAP {A|I%|A$|N(1)},{A|Z|B$|N(2)}
  DIM {N|M|M$}({0..20}[,{0..3}])
  N({0..10})=N({0..10})+1
  ERASE {N|M}[,M$]
  OPTION BASE {0|1}
  {DEFINT|DEFSNG|DEFDBL|DEFSTR} {Z|X-Z|Y,Z}
  DEF FNF(X[,Y])=X*{n}
  @FNF({n}[,{n}])
  @LEN(VARPTR$({A|A$|N(1)}));VARPTR({A|I%})-VARPTR(A)`;

const CONTROL = `
  FOR {A|I%|Z}={0..3} TO {0..5}[ STEP {1|2|-1|1.5}]:@"f";:NEXT
  WHILE I%<{0..9}:I%=I%+1:WEND
  IF {n} THEN @"t"[ ELSE @"e"]
  IF {n} {THEN|GOTO} {8100|8001}
  ON {0..3} {GOTO|GOSUB} 8100,{8100|8001}
  GOSUB {8200|8001}
  GOTO {8100|8001}
  {RETURN|NEXT|WEND|TROFF|COMMON A|REM x}
  ERROR {1..255}
  @ERR;ERL
  READ {A|I%|D#|A$}[,{A|B$}]
  RESTORE[ {8300|8310|8001}]`;

const MACHINE = `
  SOUND {37..32767},{0|.1|.02}
  PLAY "MB T255 L64 {A|C#|N|O|P|MS|>|T|L}[{0..64}][.]"
  {KEY({1..20})|TIMER|PLAY|PEN|STRIG({0..6})|COM({1..2})} {ON|OFF|STOP}
  ON {KEY({1..20})|TIMER({60..999})|PLAY({1..32})|PEN|STRIG({0..6})|COM({1..2})} GOSUB {0|8200|8001}
  KEY {1..20},{s}
  @{PEN|STICK|STRIG|EXTERR|PLAY|LPOS|POS|FRE}({0..3})*0
  @ERDEV;LEN(INKEY$)
  DEF SEG=&HB800:POKE {0..99},{0..255}:@PEEK({0..99})
  DEF SEG[={0..9999}]
  DEF USR[{0|9}]={0..9999}
  {MOTOR|LCOPY}[ {0..1}]
  ENVIRON "{Q=1|Q 2|Q=|Q=;|=1|Q}"
  @ENVIRON$({"Q"|"q"|""|200})
  DATE$="{1-2-1990|12/31/99|2-30-80|13-1-80|1-1-79|1-1}"
  TIME$="{1|23:59|1:2:3|24|1:60|x|}"`;

const SCREEN = `
  LOCATE [{1..25}][,[{1..80}][,{0..1}[,{0..31}[,{0..31}]]]]
  COLOR [{0..31}][,[{0..15}][,{0..15}]]
  CLS[ {0|2}]
  VIEW PRINT[ {1..12} TO {10..24}]
  WIDTH {80|79}
  KEY {ON|OFF}
  PRINT {s}{;|,|}
  PRINT STRING$({60..99},65){;|,|}
  PRINT CHR$({9|10|11|12|13|28|29|30|31});
  PRINT {TAB(|SPC(}{0..90}){n}{;|,|}
  WRITE {n},{s}
  @SCREEN({1..24},{1..80}[,{0..1}])
  SCREEN 0[,[{0..1}][,{0..3}[,{0..3}]]]
  PCOPY {0..3},{0..3}`;

const GRAPHICS = `
  {PSET|PRESET} {p}[,{0..3}]
  LINE [{p}]-{p}[,[{0..3}][,{B|BF}[,{0..9999}]]]
  CIRCLE {p},{0..30}[,[{0..3}][,[{-6..6}][,[{-6..6}][,{1|.5|2}]]]]
  PAINT {p}[,{0..3}[,{0..3}]]
  DRAW "{U|D|L|R|E|F|G|H|BU|NR|C|S|A|TA}[{0..9}] R5"
  VIEW[ [SCREEN]({0..20},{0..20})-({21..99},{21..99})[,[{0..3}][,{0..3}]]]
  WINDOW[ [SCREEN]({0..20},{0..20})-({21..99},{21..99})]
  @POINT({0..40},{0..40})
  @POINT({0..3})
  @PMAP({0..99},{0..3})
  GET ({0..9},{0..9})-({0..9},{0..9}),G%
  PUT {p},G%[,{PSET|PRESET|AND|OR|XOR}]
  PALETTE[ {0..3},{0..15}]
  PALETTE USING G%({0..99})
  COLOR [{0..15}][,{0..15}]`;

const FILES = `
  OPEN "{T1|T2|T3}"[ FOR {INPUT|OUTPUT|APPEND|RANDOM}] AS [#]2[ LEN={1..128}]
  OPEN "{I|O|A|R}",[#]2,"{T2|T3}"[,{1..128}]
  CLOSE [#]{1|2}
  {PRINT|WRITE}#{1|2},{s},{n}
  INPUT#{1|2},{A|I%|A$}[,{D#|B$}]
  LINE INPUT#{1|2},A$
  A$=INPUT$({1..9},[#]{1|2})
  @{EOF|LOC|LOF}({1|2})
  FIELD [#]{1|2},{0..20} AS A$[,{0..20} AS B$]
  {GET|PUT} [#]{1|2}[,{1..4}]
  {LSET|RSET} A$={s}
  WIDTH #{1|2},{0..255}
  {LOCK|UNLOCK} #0[,1 TO 2]
  IOCTL #{0|2},{s}
  KILL "{T2|T3}"
  NAME "{T2|T3}" AS "T4"
  {CHDIR|RMDIR} "NONE"
  {BLOAD|MERGE|CHAIN} "NONE"`;

const VARIABLES = '@A;I%;D#;Z;A$;"/";B$';
const CURSOR = '@CSRLIN;POS(0)';

/** `before` sets the scene, `between` follows every statement, and `after` shows what they did. */
export const AREAS = [
  { forms: lines(VALUES), after: VARIABLES },
  { forms: lines(VALUES + CONTROL), after: VARIABLES },
  { forms: lines(CONTROL + MACHINE), after: `${VARIABLES}:DEF SEG:ENVIRON "Q="` },
  { forms: lines(SCREEN), between: CURSOR, after: 'VIEW PRINT:GOSUB 9800' },
  {
    before: 'DIM G%(99):SCREEN {1|1|2|7|9}',
    forms: lines(GRAPHICS),
    between: '@POINT(0);POINT(1)',
    after: 'WINDOW:VIEW:DIM H%(999):GET(0,0)-(47,47),H%:FOR J=0 TO 600:H=H+H%(J)MOD(J+7):NEXT:@H',
  },
  {
    before: 'OPEN "O",1,"T1":WRITE#1,{s},{n}:PRINT#1,{n};{s}:CLOSE 1:OPEN "{I|I|R|A}",1,"T1"',
    forms: lines(FILES),
    after: VARIABLES,
  },
];
