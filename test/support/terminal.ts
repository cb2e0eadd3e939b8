import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { folderWith, TYPEIN } from './command.ts';

export const KEYS = {
  enter: '\r',
  esc: '\x1b',
  down: '\x1b[B',
  right: '\x1b[C',
  break: '\x03',
  menu: '\x19',
  pageUp: '\x1b[5~',
  home: '\x1b[H',
};

/** What a terminal sends back when it is sent each text. Without these, it answers as xterm.js does. */
export type Answers = Record<string, string>;

const PATIENCE_MILLISECONDS = 40_000;
/** A condition is tried whenever the screen changes, and this often besides, in case it is about a file. */
const POLL_MILLISECONDS = 50;

/** Runs the built command in a pseudo-terminal, and reads the screen as a terminal would draw it. It is muted unless `isLoud`. */
export function inTerminal(
  args: string[],
  {
    columns = 80,
    rows = 24,
    cwd = folderWith(),
    env = {},
    answers = undefined as Answers | undefined,
    isLoud = false,
  } = {},
) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = spawn(process.execPath, [TYPEIN, ...args, ...(isLoud ? [] : ['--mute'])], {
    name: (env as NodeJS.ProcessEnv).TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    cwd,
    env: { ...process.env, COLORTERM: 'truecolor', TERM_PROGRAM: '', NO_COLOR: '', TMUX: '', ...env },
  });
  let output = '';
  let exitCode: number | undefined;
  let isFinished = false;
  let onChange = () => {};
  const reply = (text: string) => exitCode === undefined && child.write(text);
  if (!answers) screen.onData(reply);
  screen.onWriteParsed(() => onChange());
  child.onData((data) => {
    for (const [question, answer] of Object.entries(answers ?? {})) if (data.includes(question)) reply(answer);
    screen.write(data, () => (output += data));
  });
  const exited = new Promise((resolve) => child.onExit((exit) => resolve((exitCode = exit.exitCode))));
  void exited.then(() => onChange());
  onTestFinished(async () => {
    isFinished = true;
    if (exitCode === undefined) child.kill(process.platform === 'win32' ? undefined : 'SIGKILL');
    await exited;
    screen.dispose();
  });

  const buffer = () => screen.buffer.active;
  const lines = () =>
    Array.from({ length: buffer().length }, (_, row) => buffer().getLine(row)!.translateToString().trimEnd());
  const text = () => lines().join('\n');

  /** Every cell, row by row. Colours are 0xRRGGBB, or an index when there are 256. */
  const cells = () =>
    lines().flatMap((_, row) =>
      Array.from({ length: screen.cols }, (_, column) => {
        const cell = buffer().getLine(row)!.getCell(column)!;
        return { row, column, character: cell.getChars() || ' ', ink: cell.getFgColor(), paper: cell.getBgColor() };
      }),
    );

  /** Waits until the condition gives something truthy, and gives that. */
  async function until<Found>(condition: () => Found) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; ;) {
      const found = condition();
      if (found) return found;
      if (isFinished || Date.now() > end) throw new Error(`Never true: ${condition}\n${text()}`);
      await new Promise<void>((resolve) => setTimeout((onChange = resolve), POLL_MILLISECONDS));
    }
  }

  return {
    lines,
    text,
    cells,
    until,
    /** The cells that show this colour. */
    coloured: (colour: number) =>
      cells().filter(({ character, ink, paper }) => paper === colour || (ink === colour && character !== ' ')),
    /** The cell where these words begin. */
    find(words: string) {
      const row = lines().findIndex((line) => line.includes(words));
      return cells()[row * screen.cols + lines()[row]?.indexOf(words)];
    },
    shows: (wanted: string | RegExp) =>
      until(() => (typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text()))),
    statusBar: () => lines()[screen.rows - 1],
    /** For a notice, which may have gone again by the time that a busy machine looks. */
    hasShown: (words: string) => until(() => output.includes(words)),
    output: () => output,
    press: (keys: string) => child.write(keys),
    paste: (pasted: string) => child.write(`\x1b[200~${pasted.replaceAll('\n', '\r')}\x1b[201~`),
    /** Stops taking output, as a slow terminal does. */
    stall: () => child.pause(),
    recover: () => child.resume(),
    signal: (name: string) => child.kill(name),
    resize(newColumns: number, newRows: number) {
      screen.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    /** Waits for the exit code, and for the terminal to be as it was found. */
    async ends() {
      await until(() => exitCode !== undefined);
      await until(
        () => buffer().type === 'normal' && output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l'),
      );
      await until(() => screen.modes.wraparoundMode && !screen.modes.bracketedPasteMode);
      return exitCode;
    },
  };
}

export type TerminalUser = ReturnType<typeof inTerminal>;

/**
 * Has the start menu play a game at full speed for so many machine seconds. Its last picture then stands still.
 * A key follows the terminal's replies, so the game cannot start before them.
 */
export async function frozenGame(number: number, args: string[], options: Parameters<typeof inTerminal>[1] = {}) {
  const user = inTerminal(['menu', '--speed', 'max', ...args], options);
  await user.shows('Play a game');
  user.press(`${number}\r`);
  await user.shows(/Game over.*quit/);
  return user;
}
