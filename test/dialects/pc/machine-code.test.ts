// The code's bytes are from the GNU assembler. The calling conventions are those of Microsoft's manuals.
import { describe, expect, test } from 'vitest';
import { finish, run, started } from '../../support/machine.ts';

/** QBasic that leaves the code in m$, in the segment that DEF SEG has chosen. */
const loading = (code: string) =>
  `FOR i = 1 TO ${code.length} STEP 2: m$ = m$ + CHR$(VAL("&H" + MID$("${code}", i, 2))): NEXT: DEF SEG = VARSEG(m$)\n`;

/** GW-BASIC that leaves the code at 6000:0000. */
const poking = (code: string) =>
  `1 DEF SEG=&H6000:FOR I=0 TO ${code.length / 2 - 1}:POKE I,VAL("&H"+MID$("${code}",2*I+1,2)):NEXT\n`;

// mov bx,sp; mov bx,[bx+4]; inc word [bx]; retf 2
const INCREMENT = '89E38B5F04FF07CA0200';
// mov bx,sp; les bx,[bx+4]; inc word es:[bx]; retf 4
const INCREMENT_FAR = '89E3C45F0426FF07CA0400';
// mov bx,sp; mov bx,[bx+4]; mov bx,[bx+2]; inc byte [bx]; retf 2
const NEXT_LETTER = '89E38B5F048B5F02FE07CA0200';
const FOR_EVER = 'EBFE';

describe('CALL ABSOLUTE', () => {
  test.each([
    [
      'a local and a far element',
      INCREMENT,
      'DIM a%(3): CALL ABSOLUTE(n%, SADD(m$)): CALL ABSOLUTE(a%(2), SADD(m$)): PRINT n%; a%(2)',
      ' 1  1 ',
    ],
    ['a SEG argument', INCREMENT_FAR, 'DIM a%(3): CALL ABSOLUTE(SEG a%(2), SADD(m$)): PRINT a%(2)', ' 1 '],
    ["a local's VARPTR, in BASIC's segment", INCREMENT, 'CALL ABSOLUTE(BYVAL VARPTR(n%), SADD(m$)): PRINT n%', ' 1 '],
    ['a string in an array', NEXT_LETTER, 'DIM s$(3): s$(2) = "AA": ABSOLUTE s$(2), SADD(m$): PRINT s$(2)', 'BA'],
    ['a fixed string', NEXT_LETTER, 'DIM f AS STRING * 2: f = "AA": CALL ABSOLUTE(f, SADD(m$)): PRINT f', 'BA'],
    [
      'a long string',
      NEXT_LETTER,
      's$ = SPACE$(30000): CALL ABSOLUTE(s$, SADD(m$)): PRINT ASC(s$); LEN(s$)',
      ' 33  30000 ',
    ],
  ])('reaches %s from inside a SUB', (_, code, statements, output) => {
    expect(run('qbasic', `Try\nSUB Try\n${loading(code)}${statements}\nEND SUB`).output).toBe(`${output}\n`);
  });

  test('finds its code where it was, after MID$ and many other SADDs', () => {
    const program = `${loading(INCREMENT)}at = SADD(m$): MID$(m$, 7) = CHR$(15)
      FOR i = 1 TO 300: s$ = SPACE$(1000 + i): x = SADD(s$): NEXT: CALL ABSOLUTE(n%, at): PRINT n%`;
    expect(run('qbasic', program).output).toBe('-1 \n');
  });

  test("takes the time of the data sheet's clocks", () => {
    // 65,535 turns of LOOP at 17 clocks, on an XT at 4.77 MHz.
    const secondsOf = (code: string) => run('qbasic', `${loading(code)}CALL ABSOLUTE(SADD(m$))`, { cpu: 'xt' }).seconds;
    expect(secondsOf('B90000E2FECB') - secondsOf('B90100E2FECB')).toBeCloseTo(0.2336, 3);
  });

  test.each([
    ['B402CD13', 'interrupt 13h, function 02h'],
    ['B8004BCD21', 'interrupt 21h, function 4Bh'],
    ['B407CD80', 'interrupt 80h, function 07h'],
    ['EA0000FFFF', "the ROM's code at FFFF:0000"],
    ['D9E8', 'an 8087 (opcode D9h)'],
  ])('stops at %s, which needs %s', (code, unsupported) => {
    expect(run('qbasic', `${loading(code)}CALL ABSOLUTE(SADD(m$))`)).toMatchObject({ status: 'error', unsupported });
  });
});

describe("GW-BASIC's CALL", () => {
  test('passes addresses that a new variable does not spoil, and CALLS passes far ones', () => {
    const program = `${poking(INCREMENT + INCREMENT_FAR)}2 DIM A%(3):P=0:CALL P(A%(1)):Q=${INCREMENT.length / 2}:CALLS Q(N%):PRINT A%(1);N%`;
    expect(run('gwbasic', program).output).toBe(' 1  1 \n');
  });

  test("leaves the routine's own offset under the stack", () => {
    // mov bx,sp; mov ax,[bx-4]; mov cs:[0x20],ax; retf
    expect(run('gwbasic', `${poking('9089E38B47FC2EA32000CB')}2 P=1:CALL P:PRINT PEEK(32)`).output).toBe(' 1 \n');
  });

  test('lets USR change a string where it lies', () => {
    // mov bx,dx; mov bx,[bx+1]; inc byte [bx]; retf
    const program = `${poking('89D38B5F01FE07CB')}2 DEF USR=0:A$="A"+"A":B$(1)=A$+"":PRINT USR(A$);A$;USR(B$(1));B$(1);USR("C")`;
    expect(run('gwbasic', program).output).toBe('BABABABAD\n');
  });

  test("reaches the mouse driver's entry for BASIC", () => {
    const program = `10 DEFINT A-Z:DEF SEG=0:S=PEEK(206)+256*PEEK(207):M=PEEK(204)+256*PEEK(205)+2:DEF SEG=S
      20 CALL M(A%,B%,C%,D%):PRINT A%;B%`;
    expect(run('gwbasic', program).output).toBe('-1  3 \n');
  });

  test('is stopped by Ctrl+C and by the time limit, but never hangs an FN', () => {
    const program = `${poking(FOR_EVER)}2 CALL P`;
    expect(run('gwbasic', program, { keys: '{Wait 1}{Ctrl+C}' }).output).toContain('Break in 2');
    expect(run('gwbasic', program, { seconds: 1 }).status).toBe('timeout');
    expect(run('gwbasic', `${poking(FOR_EVER)}2 DEF USR=0:DEF FNA=USR(0):PRINT FNA`).unsupported).toMatch(
      /inside .* FN/,
    );
  });

  test('can be rewound while it runs', () => {
    // again: inc word cs:[0x20]; loop $; jmp again
    const code = '2EFF062000E2FEEBF7';
    const program = `${poking(code)}2 CALL P\n3 PRINT PEEK(32)`;
    const countAt = (session: ReturnType<typeof started>) => {
      session.press('Ctrl+C');
      session.type('GOTO 3\n');
      return finish(session).output;
    };
    const [straight, rewound] = [0, 1].map(() => started('gwbasic', program, { rewinds: true, stay: true }));
    straight.run(3);
    rewound.run(5);
    rewound.timeline!.goTo(3);
    expect(countAt(rewound)).toBe(countAt(straight));
    expect(straight.heard.output).toMatch(/ 12 \n/);
  });
});

describe("a program's own handler", () => {
  const hooking = (vector: number) =>
    `2 DEF SEG=0:POKE ${4 * vector},0:POKE ${4 * vector + 1},0:POKE ${4 * vector + 2},0:POKE ${4 * vector + 3},&H60:DEF SEG=&H6000\n`;

  test("hears the timer's 18.2 ticks a second", () => {
    // inc byte cs:[0x20]; iret
    const program = `${poking('2EFE062000CF')}${hooking(0x1c)}3 T=TIMER:WHILE TIMER<T+5:WEND:PRINT PEEK(32)`;
    expect(Number(run('gwbasic', program, { cpu: '386' }).output)).toBeCloseTo(91.5, -0.5);
  });

  test("is not looked for in a vector that is half written, or that points at the BIOS's IRET", () => {
    const program = `10 DEF SEG=0:FOR N=1 TO 99:FOR I=0 TO 3:V(I)=PEEK(112+I):NEXT
      20 POKE 112,&H53:POKE 113,&HFF:POKE 114,0:POKE 115,&HF0:FOR T=1 TO 50:NEXT:FOR I=0 TO 3:POKE 112+I,V(I):NEXT I,N`;
    expect(run('gwbasic', program).status).toBe('ended');
  });

  test('hears keys go down and up', () => {
    // in al,0x60; mov cs:[0x20],al; iret
    const program = `${poking('E4602EA22000CF')}${hooking(9)}3 IF PEEK(32)<>K THEN K=PEEK(32):PRINT K;\n4 IF K<>170 THEN 3`;
    expect(run('gwbasic', program, { keys: '{Wait 1}{Hold Left .5}{Wait .5}{Hold Shift .5}' }).output).toBe(
      ' 75  203  42  170 ',
    );
  });

  test('hears of a click', () => {
    // mov cs:[0x20],cx; retf; and then: mov ax,12; mov cx,2; xor dx,dx; push cs; pop es; int 0x33; retf
    const code = '2E890E2000CBB80C00B9020031D20E07CD33CB';
    const program = `${poking(code)}2 P=6:CALL P:WHILE PEEK(32)=0:WEND:PRINT PEEK(32)`;
    expect(run('gwbasic', program, { keys: '{Click 100 0}' }).output).toBe(' 96 \n');
  });
});
