import { expect, test } from 'vitest';
import { folderWith, typein } from '../support/command.ts';

test('every fault of a QBasic program goes to stderr, and nothing runs', () => {
  const cwd = folderWith({ 'P.BAS': 'PRINT "NEVER"\nDO\n20 GOTO nowhere' });
  expect(typein(['P.BAS'], { cwd })).toEqual({
    status: 1,
    stdout: 'DO without LOOP in 2\n',
    stderr: 'P.BAS:2:1: DO without LOOP\n  DO\n  ^\nP.BAS:3:9: Label not defined\n  20 GOTO nowhere\n          ^\n',
  });
});
