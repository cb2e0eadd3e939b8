/** Programs that call the ROM's routines, with the screens that both real ROMs left. */

export interface RomCase {
  readonly name: string;
  /** Bytes in hex for #400 on. A routine's name is a JSR to it, and one after `>` is a JMP. */
  readonly code: string;
  /** Lines from 10 on. Both `!` and `&` lead to the code. */
  readonly program: string;
  /** Each run of spaces and row ends counts as one space. */
  readonly screen: string;
  readonly keys?: string;
}

const ON_ACCUMULATOR = {
  negate: '-2.5',
  addHalf: '3',
  timesTen: '25',
  tenth: '.25',
  roundReal: '2.5',
  SGN: '1',
  ABS: '2.5',
  INT: '2',
  SQR: '1.58113883',
  LN: '.916290732',
  LOG: '.397940009',
  EXP: '12.182494',
  COS: '-.801143616',
  SIN: '.598472144',
  TAN: '-.747022297',
  ATN: '1.19028995',
  TRUE: '-1',
  FALSE: '0',
};

const WITH_MEMORY = { addMemory: '10', subtractFromMemory: '4', multiplyMemory: '21', divideMemory: '2.33333333' };
const WITH_OPERAND = { addOperand: '10', subtractFromOperand: '4', multiplyOperand: '21', divideOperand: '2.33333333' };

/** Stores the first formula at #480, and leaves the second in the accumulator. */
const TWO_FORMULAS = 'numericFormula A2 80 A0 04 storeReal expectComma numericFormula A9 80 A0 04';
const PRINT_REAL = 'realToText >printText';

export const ROM_CASES: RomCase[] = [
  ...Object.entries(ON_ACCUMULATOR).map(([name, screen]) => ({
    name,
    code: `>${name}`,
    program: 'PRINT&(2.5)',
    screen,
  })),
  ...Object.entries(WITH_MEMORY).map(([name, screen]) => {
    return { name, code: `${TWO_FORMULAS} ${name} ${PRINT_REAL}`, program: '!7,3', screen };
  }),
  ...Object.entries({ ...WITH_OPERAND, raiseOperand: '343', fromOperand: '7' }).map(([name, screen]) => {
    return { name, code: `${TWO_FORMULAS} loadOperand ${name} ${PRINT_REAL}`, program: '!7,3', screen };
  }),
  {
    name: 'a result keeps its extra bits until it is stored',
    code: `${TWO_FORMULAS} subtractFromMemory ${PRINT_REAL}`,
    program: '!1/3,1/3',
    screen: '5.82076609E-11',
  },
  {
    name: 'compareMemory',
    code: `${TWO_FORMULAS} compareMemory 48 printSpace 68 signedByteToReal ${PRINT_REAL}`,
    program: '!7,3:!7,7:!7,8',
    screen: '-1 0 1',
  },
  { name: 'signToA', code: 'signToA A8 >byteToReal', program: 'PRINT&(-4);&(0);&(4)', screen: '255 0 1' },
  { name: 'words', code: 'realToWord >wordToReal', program: 'PRINT&(50000.7)', screen: '50000' },
  { name: 'integers', code: 'realToAnyWord >integerToReal', program: 'PRINT&(-2.5);&(65535)', screen: '-3 -1' },
  { name: 'realToInteger', code: 'realToInteger A5 D3 A4 D4 >integerToReal', program: 'PRINT&(-300)', screen: '-300' },
  { name: 'DEEK', code: '>DEEK', program: 'PRINT&(154)', screen: '1281' },
  { name: 'normalise', code: '46 D1 46 D1 >normalise', program: 'PRINT&(-12)', screen: '-3' },
  { name: 'addByte', code: 'A9 FE >addByte', program: 'PRINT&(7)', screen: '5' },
  { name: 'RND', code: 'RND >nextRandom', program: 'A=&(-1):B=RND(-1):PRINTA=RND(1)', screen: '-1' },
  { name: 'numeral', code: `numeral ${PRINT_REAL}`, program: '!12.5E2', screen: '1250' },
  { name: 'lineNumber', code: 'lineNumber A5 34 A6 33 >printWord', program: '!1 23', screen: '123' },

  {
    name: 'CALL with arguments',
    code: 'expectComma wordAndByte 8A A0 00 91 33 60',
    program: 'A=20:FORI=1TO2:CALL1024,1200+I,A*I:NEXT:PRINTPEEK(1201);PEEK(1202)',
    screen: '20 40',
  },
  { name: 'text that is not read', code: '>byteFormula', program: '!1,2', screen: '?SYNTAX ERROR IN 10' },
  { name: 'a byte too large', code: '>byteFormula', program: '!256', screen: '?ILLEGAL QUANTITY ERROR IN 10' },
  { name: 'a string for a number', code: '>numericFormula', program: '!"A"', screen: '?TYPE MISMATCH ERROR IN 10' },
  { name: 'brackets', code: `bracketedFormula ${PRINT_REAL}`, program: 'DIMA(2):A(2)=4:!(A(2)*2)', screen: '8' },
  {
    name: 'a string, a byte at a time',
    code: 'formula takeString A8 88 B1 91 printA 98 D0 F7 60',
    program: 'A$="AB":F=FRE(0):!A$+"CD":PRINTA$',
    screen: 'DCBAAB',
  },
  { name: 'printString', code: 'formula >printString', program: '!LEFT$("HELLO",4)', screen: 'HELL' },
  {
    name: 'a result in a variable or an element',
    code: 'findVariable 85 B8 84 B9 A0 2A byteToReal >storeInVariable',
    program: 'DIMB(2,3):!A:!B(1,2):PRINTA;B(1,2);B(2,1)',
    screen: '42 42 0',
  },
  { name: 'LET', code: '>LET', program: '!A$="X"+"Y":!B=3:PRINTA$;B*-1', screen: 'XY-3' },
  { name: 'PRINT', code: '>PRINT', program: '!"A";-1', screen: 'A-1' },
  { name: 'POKE and DATA', code: 'POKE >DATA', program: '!1200,7 X"::":PRINTPEEK(1200)', screen: '7' },
  { name: 'GOTO', code: '>GOTO', program: '!30\n20 PRINT"NO"\n30 PRINT"YES"', screen: 'YES' },
  {
    name: 'RESTORE to a line',
    code: 'wordFormula findLine A5 CE E9 01 85 B0 A5 CF E9 00 85 B1 60',
    program: '!30:READA:PRINTA\n20 DATA1\n30 DATA2',
    screen: '2',
  },
  { name: 'errorX', code: 'A2 85 >errorX', program: '!', screen: '?DIVISION BY ZERO ERROR IN 10' },
  {
    name: 'starting the program again',
    code: 'rewindAndClear >interpret',
    program: 'PRINTA:A=5:IFPEEK(1200)<>1THENPOKE1200,1:!',
    screen: '0 0',
  },
  {
    name: 'a command that is typed for the user',
    code: 'A2 34 A0 00 >obeyBuffer',
    program: 'DOKE53,13887:DOKE55,14122:POKE57,0:!:PRINT"NO"',
    screen: '42',
  },
  { name: 'NEW', code: 'NEW >ready', program: 'PRINT"A":!:PRINT"B"', screen: 'A' },
  {
    name: 'the Ready hook traps an error',
    code: 'A9 1E 85 33 A9 00 85 34 findLine A6 CE CA 86 E9 A5 CF 85 EA emptyStack >interpret',
    program: 'R=DEEK(27):DOKE27,1024:PRINT1/0\n30 DOKE27,R:PRINT"CAUGHT"',
    screen: '?DIVISION BY ZERO ERROR IN 10CAUGHT',
  },

  { name: 'showX', code: 'A2 41 showX E8 >showX', program: '!', screen: 'AB' },
  { name: 'printA sets Z', code: 'A9 41 printA F0 03 printQuestionMark 60', program: '!', screen: 'A?' },
  { name: 'rowAddress', code: 'A9 03 rowAddress A0 09 A9 58 91 1F 60', program: '!', screen: 'X' },
  { name: 'timesForty', code: 'A9 0D timesForty 85 00 84 01 60', program: '!:PRINTDEEK(0)', screen: '520' },
  {
    name: 'dotAddress',
    code: 'A2 0D A0 09 >dotAddress',
    program: 'HIRES:!:A=DEEK(16):B=PEEK(533):TEXT:PRINTA;B',
    screen: '41322 16',
  },
  {
    name: 'a glyph from anywhere',
    code: 'A9 40 8D 12 02 A9 B0 85 0C A9 04 85 0D >drawGlyph',
    program: 'HIRES:POKE1200,33:CURSET6,0,3:!:A=PEEK(40961):TEXT:PRINTA',
    screen: '97',
  },
  {
    name: 'the modes without their flag',
    code: 'hiresMode AD 1F 02 85 00 AD C0 02 85 01 >textMode',
    program: '!:PRINTPEEK(0);PEEK(1);PEEK(543)',
    screen: '1 2 0',
  },
  { name: 'waitForKey', code: 'waitForKey >printA', program: '!', keys: '{Wait 1}Q', screen: 'Q' },
  { name: 'decodeKey', code: '78 A9 AE 8D 08 02 decodeKey 85 00 58 60', program: '!:PRINTPEEK(0)', screen: '193' },
  {
    name: 'the counters',
    code: 'A9 02 A2 01 A0 00 setCounter A9 01 A2 00 A0 05 readCounter A9 02 readCounter 86 00 60',
    program: '!:PRINTPEEK(0)',
    screen: '1',
  },
  { name: 'WAIT', code: 'WAIT AD 76 02 85 00 60', program: 'POKE0,9:!30:PRINTPEEK(0)', screen: '0' },
  { name: 'delay', code: 'A9 02 A2 00 A0 32 delay 86 00 60', program: 'POKE0,9:!:PRINTPEEK(0)', screen: '0' },
  {
    name: 'the counters stand still while interrupts are masked',
    code: '78 A9 07 8D 76 02 CA D0 FD 88 D0 FA AD 76 02 85 00 58 60',
    program: '!:PRINTPEEK(0)',
    screen: '7',
  },
  {
    name: 'the sound chip is left at the register that was written',
    code: '78 A9 02 A2 63 writeSoundRegister A9 00 8D 03 03 A9 DF 8D 0C 03 AD 0F 03 85 00 resetVia >startTick',
    program: '!:PRINTPEEK(0)',
    screen: '99',
  },
  { name: 'undoing a variable by its name', code: '60', program: 'A=7:POKEDEEK(156),66:PRINTA;B', screen: '0 7' },
];

type AddressOf = (name: string) => number;

export function assemble(code: string, addressOf?: AddressOf) {
  return code.split(' ').flatMap((word) => {
    if (/^[\dA-F]{2}$/.test(word)) return [parseInt(word, 16)];
    const address = addressOf(word.replace('>', ''));
    return [word.startsWith('>') ? 0x4c : 0x20, address & 255, address >> 8];
  });
}

export function listingOf({ code, program }: Pick<RomCase, 'code' | 'program'>, addressOf?: AddressOf) {
  const bytes = assemble(code, addressOf);
  const data = Array.from({ length: Math.ceil(bytes.length / 16) }, (_, row) => bytes.slice(16 * row, 16 * row + 16));
  return [
    `1 FORI=1024TO${1023 + bytes.length}:READB:POKEI,B:NEXT:DOKE757,1024:DOKE764,1024:CLEAR`,
    ...data.map((row, index) => `${2 + index} DATA${row.join()}`),
    `10 ${program}`,
  ].join('\n');
}

export const wordsOf = (rows: readonly string[]) => rows.join(' ').replace(/ +/g, ' ').trim();
