/** The debugger beside the picture: its keys, and who has the keyboard. */
import type { Key } from '#base/keyboard.ts';
import type { Hint } from '#hosts/status.ts';
import { Debugger, type Probes } from '#session/debugger.ts';
import type { Session } from '#session/session.ts';
import { commandOf } from '../choose.ts';
import type { SidePanel } from '../renderer.ts';
import type { Terminal } from '../terminal.ts';
import type { Status } from '../ui/status-bar.tsx';
import { MENU_CONTROLS, MENU_KEY } from '../ui/theme.ts';
import { Tiling, panelWidth } from './tiling.ts';
import { PanelPainter } from './panel-painter.tsx';
import { QUESTIONS, type Question } from './questions.ts';

type Command = 'step' | 'stepOver' | 'stepOut' | 'stepBack' | 'go' | 'pause' | 'breakpoint' | 'close';

const SWITCH_KEY: Key = 'Tab';
// prettier-ignore
const COMMANDS: Partial<Record<Key, Command>> = {
  S: 'step', ' ': 'step', N: 'stepOver', O: 'stepOut', R: 'stepBack',
  G: 'go', P: 'pause', B: 'breakpoint', Q: 'close',
  // Those of QBasic's own debugger.
  F8: 'step', F10: 'stepOver', F5: 'go', F9: 'breakpoint',
};
const PAUSED_HINTS: Hint[] = [
  ['S', 'step'],
  ['R', 'back'],
  ['N', 'over'],
  ['G', 'go'],
  ['B', 'break'],
  [SWITCH_KEY, 'to program'],
  ['W', 'watch'],
  ['=', 'set'],
  ['C', 'break if'],
  ['O', 'out'],
  ['J', 'jump'],
];
const RUNNING_HINTS: Hint[] = [
  ['P', 'pause'],
  ['B', 'break'],
  [SWITCH_KEY, 'to program'],
];
const ENDED_HINTS: Hint[] = [
  ['R', 'back'],
  [MENU_KEY, 'restart or quit'],
];
const PROGRAM_HINTS: Hint[] = [[SWITCH_KEY, 'to debugger']];
/** Most steps are over in this time, so that the next key finds the program paused again. */
const STEP_SECONDS = 0.05;
/** Ink is too slow to follow a running program at every frame. */
const REFRESH_MILLISECONDS = 250;

export class DebuggerPanel implements SidePanel {
  private readonly control: Debugger;
  private readonly tiling: Tiling;
  private readonly painter = new PanelPainter();
  /** Who has the keyboard. During a step it is the debugger's, unless the program is waiting for it. */
  private owner: 'debugger' | 'program' | 'step' = 'step';
  private wasPaused = false;
  private question: Question | undefined;
  private drawn = { at: -Infinity, remark: '' };

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    probes: Probes,
    private readonly onClose: () => void,
  ) {
    this.control = new Debugger(session, session.inspect(), probes);
    this.tiling = new Tiling(this.control);
  }

  get width(): number {
    return panelWidth(this.terminal.size.columns);
  }

  get isPaused(): boolean {
    return this.control.isPaused;
  }

  get status(): Status {
    const { question, session } = this;
    if (question) return question.status;
    if (!this.hasKeys) return { hints: PROGRAM_HINTS, controls: MENU_CONTROLS };
    const hints = session.isOver ? ENDED_HINTS : this.isPaused ? PAUSED_HINTS : RUNNING_HINTS;
    return { hints, controls: [['Q', 'close']] };
  }

  /** Gives false for a key that is not the debugger's. */
  takes(pressed: Key): boolean {
    this.noteStop();
    const key = commandOf(pressed);
    if (key === SWITCH_KEY) this.switchOwner();
    else if (!this.hasKeys || key.startsWith('Ctrl+')) return false;
    else if (this.question) this.question = this.question.press(pressed) ? this.question : undefined;
    else if (QUESTIONS[key]) this.question = QUESTIONS[key](this.tiling, this.control);
    else if (COMMANDS[key]) this.obey(COMMANDS[key]);
    else this.tiling.press(key);
    this.drawn.at = -Infinity;
    return true;
  }

  /** Gives false unless a question is open. */
  takesText(pasted: string): boolean {
    this.question?.type(pasted);
    return this.question !== undefined;
  }

  forget(): void {
    this.painter.forget();
    this.drawn.at = -Infinity;
  }

  draw(): void {
    this.noteStop();
    const { terminal, tiling, drawn, width, remark } = this;
    const now = performance.now();
    const wait = this.isPaused ? Infinity : REFRESH_MILLISECONDS;
    if (drawn.at > -Infinity && remark === drawn.remark && now - drawn.at < wait) return;
    this.drawn = { at: now, remark };
    if (!this.hasKeys) tiling.listing.follow();
    const { columns, rows } = terminal.size;
    const lines = tiling.lines({ columns: width, rows: rows - 1 }, this.hasKeys, remark);
    terminal.write(this.painter.changesFor(lines, columns - width, width));
  }

  close(): void {
    this.control.close();
  }

  private get hasKeys(): boolean {
    const { outcome, isAtPrompt } = this.session;
    if (this.owner === 'step') return outcome.kind !== 'waiting' && !isAtPrompt;
    return this.owner === 'debugger';
  }

  private get remark(): string {
    const { control, session } = this;
    if (control.failure) return 'stopped by an error';
    if (session.isOver) return 'the program has ended';
    if (control.isPaused) return 'paused';
    if (session.isAtPrompt) return 'at the prompt';
    return session.outcome.kind === 'waiting' ? 'waiting for a key' : 'running';
  }

  /** When the program stops, the listing goes there and the debugger gets the keyboard. */
  private noteStop(): void {
    if (this.isPaused && !this.wasPaused) {
      this.owner = 'debugger';
      this.tiling.listing.follow();
      this.drawn.at = -Infinity;
    }
    this.wasPaused = this.isPaused;
  }

  private switchOwner(): void {
    this.question = undefined;
    this.owner = this.hasKeys ? 'program' : 'debugger';
  }

  private obey(command: Command): void {
    const { control } = this;
    // A step back ends in a new stop, which the listing must follow.
    if (command === 'stepBack') this.wasPaused = false;
    if (command === 'close') this.onClose();
    else if (command === 'breakpoint') this.toggleBreakpoint();
    else if (command === 'pause') this.pause();
    else if (command === 'stepBack') control.stepBack();
    else if (!this.session.isOver && (control.isPaused || command === 'go')) {
      control[command]();
      this.wasPaused = false;
      this.owner = command === 'go' ? 'program' : 'step';
      if (command !== 'go') this.session.run(STEP_SECONDS);
    }
  }

  private pause(): void {
    if (!this.isPaused) this.control.step();
  }

  private toggleBreakpoint(): void {
    const { selectedId } = this.tiling.listing;
    if (selectedId !== undefined) this.control.toggleBreakpoint(selectedId);
  }
}
