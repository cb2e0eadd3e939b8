// The statements that programs are made of, by topic. generate.mjs explains the notation.
//
// Left out are the keywords that wait for a person, and those whose results rest on DOSBox: the clock, free memory,
// locks, SHELL and devices.

const numbers = {
  forms: [
    '?<sum>; <sum>',
    '{i%|n&|s!|d#} = <sum>: ?i%; n&; s!; d#',
    '?{SIN|COS|TAN|ATN}(<small> / 7); {SQR|LOG}(<plain>); EXP(<small>)',
    '?<small> ^ <small>; ABS(<single>) ^ {.5|2|-1.5}; NOT <small>; FNhalf#(<plain>)',
    '?{HEX$|OCT$|STR$}(<sum>); VAL(<text>)',
    '?CVI(MKI$(<byte>)); CVL(MKL$(<plain>)); CVS(MKS$(<sum>)); CVD(MKD$(<sum>))',
    '?CVSMBF(MKSMBF$(<single>)); CVDMBF(MKDMBF$(<double>))',
    'RANDOMIZE <plain>: ?RND; RND(<small>)',
    'WRITE #9, <sum>, <text>',
  ],
};

const strings = {
  forms: [
    '?{LEFT$|RIGHT$}(<text>, <count>); "/"; MID$(<text>, <count>{|, <count>}); "/"',
    '?INSTR({|<count>, }<text>, {"X"|""|"o"|t$}); LEN(t$); ASC(<text>)',
    '?{UCASE$|LCASE$|LTRIM$|RTRIM$}(<text>); "/"; t$ {<|=|>} <text>',
    '?STRING$(<small>, {<byte>|<text>}); SPACE$(<small>); CHR$(<byte>)',
    'MID$({t$|fixed}, <count>{|, <count>}) = <text>: ?t$; "/"; fixed',
    '{LET|LSET|RSET} {t$|fixed|top.suit} = <text>: ?t$; "/"; fixed; top.suit',
    '?<text>{,|;} <plain>{,|;} {TAB|SPC}(<byte>); <text>{|,|;}',
  ],
};

const using = {
  forms: [
    '?USING "[<field>]"; <plain>',
    '?USING "<field> and <field>"; <sum>; <single>; <small>',
    '?USING "{!|&|\\  \\|_#&}:<field>"; <text>; <plain>',
  ],
};

const control = {
  start: '{DEFINT|DEFLNG|DEFSNG|DEFDBL} K: DEFSTR W: CONST limit = <small>\nDATA 1, -2.5, "x", 40000, word\nDATA , 1E3',
  forms: [
    'FOR k = <small> TO <small> STEP {1|2|-1|1.5|-2}: ?k; : NEXT: ?k',
    'k = 0: DO {WHILE|UNTIL} k < <small>: k = k + 1: IF k > 5 THEN EXIT DO\nLOOP: ?k',
    'k = <small>: WHILE k < limit: k = k + 2: WEND: ?k',
    'IF <sum> THEN\n?"a"\nELSEIF <sum> THEN\n?"b"\nELSE\n?"c"\nEND IF',
    'IF <sum> THEN ?"yes" ELSE ?"no"',
    'SELECT CASE <plain>\nCASE <small>, <small> TO <small>: ?"a"\nCASE IS > <single>: ?"b"\nCASE ELSE: ?"c"\nEND SELECT',
    'ON <count> GOSUB one, two',
    'READ {k|i%|w}, {k|w}: ?k; i%; w',
    'RESTORE',
    'ERROR <byte>: ?ERR; ERL',
    '{RETURN|TRON: TROFF}',
  ],
};

const data = {
  start: 'REDIM grid(1 TO 2, 3)',
  forms: [
    'cells%(Noted(<small>)) = Noted(<plain>): ?cells%(1); cells%(2)',
    'Bump {i%|cells%(1)|top.rank|hand(1).rank|(i%)}, {<small>|i%|cells%(1)}: ?i%; cells%(1); top.rank',
    'CALL Bump(cells%(<small>), Noted(<byte>))',
    'REDIM grid(<small> TO <small>, <small>): ?LBOUND(grid); UBOUND(grid, {1|2|3})',
    'grid(<small>, <small>) = <plain>: ?grid(1, 1)',
    'ERASE {grid|cells%|hand}: ?cells%(1); hand(1).rank',
    'top.rank = <byte>: top.worth = <sum>: hand(<count>) = top: ?hand(1).rank; hand(1).worth; LEN(top)',
    'SWAP {top, hand(1)|i%, cells%(1)|t$, notes$}: ?top.rank; i%; t$',
    '?MID$(t$, Noted(<count>), Noted(<count>))',
    'DEF SEG = VARSEG(n&): POKE VARPTR(n&) + 1, <byte>: ?n&; PEEK(VARPTR(n&)): DEF SEG',
  ],
};

const files = {
  start: `OPEN "A.TMP" FOR OUTPUT AS 1: PRINT #1, <text>; ","; <plain>: WRITE #1, <text>, <small>: CLOSE 1
OPEN "A.TMP" FOR {INPUT|INPUT|APPEND|BINARY|RANDOM} AS 1{| LEN = 16}`,
  forms: [
    '{INPUT #1, t$|LINE INPUT #1, t$|INPUT #1, s!|t$ = INPUT$(3, 1)}: ?t$; s!',
    '{PRINT|WRITE} #{1|1|2}, <small>',
    '{GET|PUT} #1, {|1|2|<small>}, {i%|fixed|top}: ?i%; fixed',
    'SEEK #1, <small>: ?SEEK(1)',
    '?{EOF|LOF|LOC|SEEK}({1|1|1|2|<byte>}); FREEFILE; FILEATTR(1, 1)',
    'FIELD #1, <small> AS f$: GET #1, 1: ?f$',
    'CLOSE #{1|2}: OPEN "{A|B}.TMP" FOR {INPUT|OUTPUT|RANDOM} AS {1|2}',
    '{KILL "B.TMP"|NAME "B.TMP" AS "C.TMP"|MKDIR "SUB"|RMDIR "SUB"|CHDIR "NONE"}',
    'WIDTH #9, {20|40|255}: ?<text>, <plain>, <text>: WIDTH #9, 255',
  ],
};

const text = {
  forms: [
    'LOCATE <row>, <column>: ?CSRLIN; POS(0)',
    'PRINT <text>{;|,} <plain>{|;|,}: ?CSRLIN; POS(0)',
    'PRINT {TAB|SPC}(<column>); <text>; : ?CSRLIN; POS(0)',
    'COLOR <colour>, <small>: LOCATE 5, 1: PRINT "x": ?SCREEN(5, 1); SCREEN(5, 1, 1)',
    '?SCREEN(<row>, <column>)',
    'VIEW PRINT{| <row> TO <row>}: ?CSRLIN',
    'CLS {|0|1|2}: ?CSRLIN',
    'WIDTH {40|80|80, 43|80, 50}: ?CSRLIN',
    'DEF SEG = &HB800: BSAVE "S.TMP", 0, 160: BLOAD "S.TMP", 160: ?PEEK(160 + <small> * 2)',
  ],
};

const graphics = {
  start: 'SCREEN {1|2|7|8|9|11|12|13}: PSET <inside>',
  forms: [
    '{PSET|PRESET} {|STEP}<point>{|, <colour>}',
    'LINE {|<point>}-{|STEP}<point>, <colour>{||, B|, BF|, , &HF0C3}',
    'CIRCLE <point>, <small> + 8, <colour>{||, <angle>, <angle>|, , , .5|, , , 2}',
    'CIRCLE (20, 15), 12, 1: PAINT (20, 15), {<colour>|CHR$(<small> + 85)}, 1',
    'DRAW "<moves>": ?POINT(0); POINT(1)',
    'GET <inside>-<inside>, picture%: PUT <inside>, picture%{|, PSET|, PRESET|, AND|, OR}',
    'VIEW {|SCREEN} (2, 3)-(35, 27){|, <colour>, <colour>}: ?POINT(0); POINT(1)',
    'WINDOW {|SCREEN} (0, 0)-(<byte>, 100): ?PMAP(<small>, {0|1|2|3}): PSET <point>: ?POINT({0|1|2|3}): WINDOW',
    '{PALETTE <small>, <byte>|COLOR <colour>|PCOPY 0, <small>}',
  ],
  end: 'VIEW: GOSUB dots',
};

const machine = {
  forms: [
    'SOUND {<byte>|440}, {0|.1}',
    'PLAY "MB T255 L64 {O|N|P|L|C}<small>"',
    'ON {KEY|STRIG|PLAY|TIMER}(<small>) GOSUB one',
    '{KEY|STRIG|COM}(<small>) {OFF|STOP}',
    '{TIMER|PLAY|PEN} OFF',
    'KEY <small>, <text>',
    'OUT &H3C8, 1: OUT &H3C9, <byte>: OUT &H3C9, 0: OUT &H3C9, 0: OUT &H3C7, 1: ?INP(&H3C9)',
    '?LEN(DATE$); LEN(TIME$); LEN(INKEY$); ERDEV; LPOS(1); ENVIRON$("NONE"); LEN(VARPTR$(i%))',
  ],
};

/** A topic that is listed twice is chosen twice as often. */
export const TOPICS = [numbers, numbers, strings, using, control, data, files, text, graphics, graphics, machine];
