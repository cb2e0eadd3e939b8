/** Hands the program to the user's own editor, and loads what comes back. It works on a copy, which SAVE then files. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { printable } from '#base/charset.ts';
import { caught, InputError } from '#base/errors.ts';
import { BREAK_KEY } from '#base/keyboard.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Hint } from '../status.ts';
import { ask } from './choose.ts';
import { page } from './pager.tsx';
import type { Player } from './player.ts';

/** An editor that is back sooner has only opened a window of its own, or has not started. */
const SHORTEST_EDIT_MILLISECONDS = 1500;

const CONTROLS: Hint[] = [
  ['Enter', 'load'],
  ['E', 'edit'],
  ['Esc', 'leave'],
];
const ANSWERS = { Enter: 'load', E: 'edit', Esc: 'leave', [BREAK_KEY]: 'leave' } as const;

/** @returns What to ask the user, if the text may not be ready. */
function runEditor(path: string): string | undefined {
  const editor = process.env.VISUAL || process.env.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  const [before, startedAt] = [readFileSync(path), performance.now()];
  // The variable may hold options too, as in `code --wait`.
  const { status } = spawnSync(`${editor} "${path}"`, { shell: true, stdio: 'inherit' });
  if (status !== 0) return 'EDITOR failed';
  const isUntouched = performance.now() - startedAt < SHORTEST_EDIT_MILLISECONDS && before.equals(readFileSync(path));
  return isUntouched ? 'Save in your editor' : undefined;
}

/** @returns What to ask the user, if the text could not be loaded. */
async function load({ terminal, session }: Player, file: ProgramFile): Promise<string | undefined> {
  const refusal = caught(InputError, () => session.load(file));
  if (!refusal) return undefined;
  await page(terminal, 'Not loaded', refusal.message.split('\n').map(printable), 0);
  return 'It was not loaded';
}

async function editCopy(player: Player): Promise<void> {
  const { terminal, session, playable } = player;
  const name = `program${session.dialect.editor.endings[0]}`;
  const path = join(mkdtempSync(join(tmpdir(), 'typein-')), name);
  const original = Buffer.from([...session.listing(), ''].join('\n'));
  writeFileSync(path, original);

  let answer: (typeof ANSWERS)[keyof typeof ANSWERS] = 'edit';
  while (answer !== 'leave') {
    let question: string | undefined = answer === 'edit' ? await terminal.lend(() => runEditor(path)) : undefined;
    const bytes = readFileSync(path);
    if (!bytes.equals(original)) question ??= await load(player, { name, bytes });
    if (question === undefined) return rmSync(dirname(path), { recursive: true });
    player.renderer.forget();
    answer = await ask(terminal, ANSWERS, () => player.drawStill(CONTROLS, question));
  }
  playable.mention(`the text that was not loaded is in ${path}`);
}

/** The machine may have the only copy of the program, so trouble with the temporary file must not end the run. */
export async function editProgram(player: Player): Promise<void> {
  try {
    await editCopy(player);
  } catch (problem) {
    if (!(problem instanceof Error && 'syscall' in problem)) throw problem;
    player.playable.mention(`cannot use a temporary file for the editor: ${problem.message}`);
  }
}
