import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIALECTS } from '#dialects/index.ts';
import { useServer } from './editor.ts';

const server = useServer();

const ASSEMBLY = ['x = V0\nloop: LD x, #2A ; a\n  DRW x, V1, 3\n  JP loop\npic: .#.'];
const SLIPS = fc.constantFrom(...'"():.,\'_\t\n#&$%?0', '\r\n', '😀', '“', '\u200b', '\ufeff', '\0', '\u2028');
const QUESTIONS = 'hover completion signatureHelp definition references documentSymbol codeAction inlayHint'.split(' ');

/** Every range in an answer. */
function rangesIn(answer: unknown) {
  if (typeof answer !== 'object' || answer === null) return [];
  return 'start' in answer ? [answer] : Object.values(answer).flatMap(rangesIn);
}

test.each([...DIALECTS, { ...DIALECTS[0], name: 'basic' }])(
  'typing in $name never upsets the server',
  async ({ name, language }) => {
    const programs = language?.keywords.map(({ example }) => example.slice(0, 70)) ?? ASSEMBLY;
    const slips = fc.array(fc.tuple(fc.nat(70), SLIPS), { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...programs), slips, async (program, slips) => {
        const keys = [...program];
        for (const [at, slip] of slips) keys.splice(at, 0, slip);
        const file = await server.open(name, '');
        for (const key of keys) {
          await file.type(key);
          const answers = await Promise.all(
            [...QUESTIONS, 'semanticTokens/full'].map((question) => file.ask(question)),
          );
          await file.ask('rename', { newName: 'Q9' }).catch(({ message }) => expect(message).toMatch(/^cannot rename/));
          const isBackwards = ({ start, end }) => file.source.offsetAt(start) > file.source.offsetAt(end);
          expect(rangesIn([file.diagnostics, answers]).filter(isBackwards)).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 2 },
    );
  },
);
