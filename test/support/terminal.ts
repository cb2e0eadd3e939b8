import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished, vi } from 'vitest';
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

const PATIENCE = { timeout: 40_000, interval: 10 };

/** Runs the built command in a pseudo-terminal, and reads the screen as a terminal would draw it. */
export function inTerminal(
  args: string[],
  { columns = 80, rows = 24, cwd = folderWith(), env = {}, answers = undefined as Answers | undefined } = {},
) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = spawn(process.execPath, [TYPEIN, ...args], {
    name: (env as NodeJS.ProcessEnv).TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    cwd,
    env: { ...process.env, COLORTERM: 'truecolor', TERM_PROGRAM: '', NO_COLOR: '', TMUX: '', ...env },
  });
  let output = '';
  let exitCode: number | undefined;
  const reply = (text: string) => exitCode === undefined && child.write(text);
  if (!answers) screen.onData(reply);
  child.onData((data) => {
    for (const [question, answer] of Object.entries(answers ?? {})) if (data.includes(question)) reply(answer);
    screen.write(data, () => (output += data));
  });
  const exited = new Promise((resolve) => child.onExit((exit) => resolve((exitCode = exit.exitCode))));
  onTestFinished(async () => {
    if (exitCode === undefined) child.kill();
    await exited;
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
  const until = <Found>(condition: () => Found) =>
    vi.waitFor(() => {
      const found = condition();
      if (!found) throw new Error(`Never true: ${condition}\n${text()}`);
      return found;
    }, PATIENCE);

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
      return cells()[row * screen.cols + lines()[row].indexOf(words)];
    },
    shows: (wanted: string | RegExp) =>
      until(() => (typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text()))),
    statusBar: () => lines()[screen.rows - 1],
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
      await exited;
      await until(
        () => buffer().type === 'normal' && output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l'),
      );
      await until(() => screen.modes.wraparoundMode && !screen.modes.bracketedPasteMode);
      return exitCode;
    },
  };
}

export type TerminalUser = ReturnType<typeof inTerminal>;
