/** What the terminal shows while a watched program is not running. */
import { Box, Text } from 'ink';
import { printable } from '#base/charset.ts';
import { caught, InputError } from '#base/errors.ts';
import { BREAK_KEY } from '#base/keyboard.ts';
import type { Session } from '#session/session.ts';
import { FRAME_MILLISECONDS } from '../pacer.ts';
import { describeEnding } from '../status.ts';
import { commandIn } from './choose.ts';
import type { Watched } from './playable.ts';
import type { Terminal } from './terminal.ts';
import { showPage } from './ui/render.ts';
import type { Status } from './ui/status-bar.tsx';
import { COLOURS } from './ui/theme.ts';

export function waitingStatus(session: Session): Status {
  const end = printable(describeEnding(session, 'Ended'));
  return { notice: `${end} · waiting for a save`, controls: [[BREAK_KEY, 'quit']] };
}

function showLoadError(terminal: Terminal, message: string): void {
  const { columns, rows } = terminal.size;
  showPage(
    terminal,
    <Box width={columns} height={rows} padding={2} gap={1} flexDirection="column" backgroundColor={COLOURS.screen}>
      <Text color={COLOURS.accent}>{printable(message)}</Text>
      <Text color={COLOURS.quiet}>Waiting for a save. {BREAK_KEY} quits.</Text>
    </Box>,
  );
}

/** False if the user quits first. */
async function awaitSave(terminal: Terminal, watched: Watched, message: string): Promise<boolean> {
  showLoadError(terminal, message);
  while (!watched.saved.aborted) {
    await terminal.wait(FRAME_MILLISECONDS);
    const event = terminal.take();
    if (terminal.isClosed || commandIn(event) === BREAK_KEY) return false;
    if (event?.kind === 'resize') showLoadError(terminal, message);
  }
  return true;
}

/** Tries again at each save, if the file is watched. Gives nothing if the user quits first. */
export async function onceItLoads<Opened>(
  terminal: Terminal,
  watched: Watched | undefined,
  open: () => Opened,
): Promise<Opened | undefined> {
  if (!watched) return open();
  for (;;) {
    const opened = caught(InputError, open);
    if (!(opened instanceof InputError)) return opened;
    if (!(await awaitSave(terminal, watched, opened.message))) return undefined;
  }
}
