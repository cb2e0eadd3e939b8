import { expect, test } from 'vitest';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { computerOf, finish, started } from '../support/machine.ts';

/** What a program prints, and the code of each region that it ran, as `--dump-code` shows them. */
function compiled(dialect: string, program: string, hotAfter = Infinity) {
  const regions: string[] = [];
  const session = started(dialect, program, { onCode: (code) => regions.push(code.trimEnd()) });
  (computerOf(session) as BasicComputer).code.hotAfter = hotAfter;
  return { output: finish(session).output, regions };
}

test("the baseline tier checks the clock before each statement, and returns at GW-BASIC's jumps", () => {
  const { output, regions } = compiled('gwbasic', '10 N=N+1:IF N<3 THEN 10\n20 PRINT "N=";N');
  expect(output).toBe('N= 3 \n');
  expect(regions.join('\n')).toMatchInlineSnapshot(`
    "// The baseline tier
    function baseline(label) {
      switch (label) {
        // 10 N=N+1
        case 0: if (!begin(0, 2940)) return;
        ranks[0] || variables.create(N_);
        reals[0] = add(reals[0], 1, warnings);
        // 10 IF N<3 THEN 10
        case 1: if (!begin(1, 2630)) return;
        if (!((reals[0] < 3 ? -1 : 0) !== 0)) {
          return line20;
        }
        {
          countdown[0] -= 140;
          return line10;
        }
        // 20 PRINT "N=";N
        case 2: if (!begin(2, 10750)) return;
        printItem(console, "N=");
        printItem(console, numbers.format(reals[0], single) + ' ');
        console.newLine();
        // The end of the program
        case 3: if (!begin(3, 0)) return;
        runtime.reachEnd();
        return;
      }
      return end;
    }"
  `);
});

test("the optimised tier makes QBasic's FOR a JavaScript loop that never touches the clock", () => {
  const { output, regions } = compiled('qbasic', 'FOR i% = 1 TO 100\n  sum& = sum& + i%\nNEXT\nPRINT sum&', 2);
  expect(output).toBe(' 5050 \n');
  expect(regions[1]).toMatchInlineSnapshot(`
    "// The optimised tier
    function optimised(entry) {
      let label = entry | 0, at = 0, spent = 0, owed = 0, next;
      let t0;
      try {
        choose: for (;;) {
          dispatch: {
            to0: {
              switch (label) {
                case 0: break to0;
              }
              for (;;) {
                break;
              }
            }
            for (;;) {
              // 2 sum& = sum& + i%
              at = 1;
              Int32[(84696) >> 2] = fitLong((Int32[(84696) >> 2] + Int16[(84688) >> 1]));
              // 3 NEXT
              at = 2;
              t0 = fitInteger((Int16[(84688) >> 1] + 1));
              Int16[(84688) >> 1] = t0;
              if ((t0 <= Int16[(84692) >> 1] ? -1 : 0)) {
                spent = spent + 875 | 0;
                if ((countdown[0] - spent | 0) <= 875) {
                  next = line2;
                  owed = 0;
                  break dispatch;
                }
                continue;
              }
              {
                {
                  next = line4;
                  owed = 875;
                  break dispatch;
                }
              }
              break;
            }
          }
          countdown[0] -= spent + owed | 0;
          spent = 0;
          label = next.optimisedLabel | 0;
          runtime.at = at;
          if (next.optimised !== optimised | (countdown[0] - spent | 0) <= 875) return next;
        }
      }
      catch (problem) {
        catchUp(at, spent);
        runtime.caught = problem;
      }
    }"
  `);
});

test('a statement that blocks keeps its values in the runtime, and has an entry point after the wait', () => {
  const { output, regions } = compiled('atmos', '10 PRINT "WAITING":WAIT 1');
  expect(output).toBe('WAITING\n');
  expect(regions[0]).toMatchInlineSnapshot(`
    "// The baseline tier
    function baseline(label) {
      let t0;
      let t1;
      let t2;
      switch (label) {
        // 10 PRINT "WAITING"
        case 0: if (!begin(0, 1100)) return;
        memory[594] = 0;
        console.print("WAITING");
        console.newLine();
        // 10 WAIT 1
        case 1: if (!begin(1, 2170)) return;
        held[0] = 1;
        held[1] = wholeBetween(0, 65535, held[0]);
        held[2] = wait(basic, held[1]);
        case 2: runtime.at = 2;
        if (!runtime.advance(2)) return;
        held[2];
        // The end of the program
        case 3: if (!begin(3, 0)) return;
        runtime.reachEnd();
        return;
      }
      return end;
    }"
  `);
});

test('control codes in a string or a remark reach the dump only as escapes or pictures', () => {
  const { regions } = compiled('gwbasic', '10 A$="\x1b[2J":REM \x1b[2J');
  expect(regions[0]).toContain('"\\u001b[2J"');
  expect(regions[0]).not.toContain('\x1b');
});
