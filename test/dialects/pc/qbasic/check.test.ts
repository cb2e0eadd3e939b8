import { expect, test } from 'vitest';
import { fileOf, open } from '../../../support/machine.ts';

/** A bar stands for the end of a line. */
function faultsIn(program: string) {
  const session = open('qbasic');
  session.load(fileOf(program.replaceAll('|', '\n')));
  return session.faults().map(({ line, column, message }) => `${line}:${column}: ${message}`);
}

test.each([
  ['PRINT 1 +* 2', '1:10: Syntax error'],
  ['FOR i = 1 TO 2|IF i THEN|NEXT', '2:1: Block IF without END IF'],
  ['FOR i = 1 TO 2|IF i THEN NEXT|NEXT', '2:11: NEXT without FOR'],
  ['END IF', '1:1: END IF without block IF'],
  ['IF a THEN|ELSE|ELSEIF b THEN|END IF', '3:1: ELSE without IF'],
  ['SELECT CASE 1|CASE 1|CASE 2', '1:1: SELECT without END SELECT'],
  ['SELECT CASE 1|CASE "a"|END SELECT', '2:6: Type mismatch'],
  ['DO|EXIT FOR|LOOP', '2:1: EXIT not within FOR...NEXT'],
  ['SUB A|SUB B|END SUB', '1:1: SUB/FUNCTION without END SUB/FUNCTION'],
  ['a: CLS|a: CLS', '2:4: Duplicate label'],
  ['GOTO a|SUB S|a:|END SUB', '1:6: Label not defined'],
  ['CONST A = 1|A = 2', '2:1: Duplicate definition'],
  ['CONST A = b', '1:11: Invalid constant'],
  ['DIM a AS LONG, a AS LONG', '1:16: Duplicate definition'],
  ['DIM a(5)|REDIM a(6)', '2:7: Array already dimensioned'],
  ['DIM a(5)|a(1, 1) = 0', '2:1: Wrong number of dimensions'],
  ['DIM a AS Missing', '1:10: Type not defined'],
  ['TYPE T|a AS LONG|END TYPE|DIM r AS T|r.b = 1', '5:1: Element not defined'],
  ['TYPE T|a AS LONG|END TYPE|DIM r AS T|PRINT r', '5:7: Type mismatch'],
  ['CALL Missing', '1:6: Subprogram not defined'],
  ['DECLARE FUNCTION F (n)|PRINT F(1)', '2:7: Function not defined'],
  ['S 1, 2|SUB S (a)|END SUB', '1:1: Argument-count mismatch'],
  ['S n%|SUB S (a)|END SUB', '1:3: Parameter type mismatch'],
  ['S "a"|SUB S (a)|END SUB', '1:3: Type mismatch'],
  ['DECLARE SUB S (a%)|SUB S (a)|END SUB', '1:16: Parameter type mismatch'],
  ['CALL S(BYVAL 1)|SUB S (a)|END SUB', '1:8: Syntax error'],
  ['SHARED a', '1:1: Illegal outside of SUB, FUNCTION or DEF FN'],
  ['PRINT|DECLARE SUB S ()', '2:1: COMMON and DECLARE must precede executable statements'],
  ['IF 1 THEN|x = 1: END IF', '2:8: Must be first statement on the line'],
  ['DO WHILE 0: LOOP UNTIL 1', '1:13: LOOP without DO'],
  ['PRINT FNa|DEF FNa = 1', '1:7: Function not defined'],
  ['DIM a AS INTEGER|a$ = "x"', '2:1: Duplicate definition'],
  ['DIM a(1)|OPTION BASE 1', '2:1: Array already dimensioned'],
  ['SUB S|OPTION BASE 1|END SUB', '2:1: Illegal in procedure or DEF FN'],
  ['CONST a = 2 ^ 3', '1:11: Illegal function call'],
  ['PRINT 1.5%', '1:7: Illegal number'],
  ['LOCATE 1,', '1:10: Expected: expression'],
  ['20 PRINT +* 1|10 CLS', '1:11: Syntax error'],
])('%s', (program, fault) => {
  expect(faultsIn(program)).toEqual([fault]);
});

test('faults come in the order of the text', () => {
  expect(faultsIn('SUB S|GOTO a|END SUB|GOTO b')).toEqual(['2:6: Label not defined', '4:6: Label not defined']);
});
