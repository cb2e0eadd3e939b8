/** The machine beside the editor. Each hears of the other's changes, so that the two hold one program. */
import { isEqual } from 'es-toolkit';
import { catchInputError } from '#base/errors.ts';
import { dialectNamed, DIALECTS } from '#dialects/index.ts';
import type { Dialect } from '#engine/dialect.ts';
import type { ProgramChange } from '#engine/environment.ts';
import type { Session } from '#session/session.ts';
import type { Settings } from '#session/settings.ts';
import type { PlaygroundContents } from '../contents.ts';
import { button } from '../dom.ts';
import { Player } from '../player/player.ts';
import { pageSession } from '../player/sessions.ts';
import type { Banner } from './banner.ts';
import { edit, fileOf, isBlank, limitsOf, type Draft } from './draft.ts';
import { withTypedLines } from './typed-lines.ts';
import { forPage, limitAskedFor } from './wording.ts';
import type { Workspace } from './workspace.ts';

export class MachinePane {
  readonly player: Player;
  /** The machine's listing after its last change. */
  private listing: string[] = [];
  /** The editor's text when the two last agreed. */
  private agreed: string | undefined;
  /** The machine holds some other program than the editor's, as it does after CHAIN. */
  private holdsAnother = false;
  private isLoading = false;

  constructor(
    private readonly contents: PlaygroundContents,
    private readonly workspace: Workspace,
    private readonly banner: Banner,
  ) {
    const { element } = (this.player = new Player(contents.setup.speed));
    const catchUp = ({ target }: Event): void => {
      if (target === document.body || (target instanceof Node && element.contains(target))) this.catchUp();
    };
    for (const type of ['focusin', 'keydown', 'input', 'paste']) addEventListener(type, catchUp, { capture: true });
  }

  /** Switches it on afresh. Restart does so too, with the editor's text as it is by then. */
  start(runs: boolean): void {
    const { name } = this.workspace.program;
    const hints = this.contents.examples.find(({ file }) => file.name === name)?.hints;
    this.player.play({ title: name, hints, runs, keepsProgram: true, open: (settings) => this.boot(runs, settings) });
  }

  /** Closes the files that are open, before their disk is put away. */
  stop(): void {
    this.player.session?.close();
  }

  private boot(runs: boolean, settings: Partial<Settings>): Session {
    const { program, disk } = this.workspace;
    const open = (dialect: Dialect): Session =>
      pageSession(this.contents.setup, dialect, undefined, {
        ...settings,
        disk,
        stay: true,
        options: { ...program.fileLimits, ...settings.options },
        onNotice: (message) => this.offerLimit(message) || settings.onNotice?.(forPage(message)),
        onProgramChange: (change) => this.hear(change),
      });
    const session = open(dialectNamed(program.dialect));
    session.onCut.add(() => this.hearRewind(session));
    const isLoaded = this.load(session);
    if (session.dialect.language || (runs && isLoaded)) return session;
    // CHIP-8 has no prompt, so the first dialect's stands in for it.
    this.listing = [];
    return open(DIALECTS[0]);
  }

  private load(session: Session): boolean {
    const { program } = this.workspace;
    const load = (): boolean => {
      const file = fileOf(program);
      if (file) session.load(file);
      return file !== undefined;
    };
    this.agreed = program.text;
    this.holdsAnother = false;
    this.isLoading = true;
    const isLoaded = catchInputError(load, (message) => this.banner.complain(message)) ?? false;
    this.isLoading = false;
    this.listing = session.listing();
    return isLoaded;
  }

  /** Gives a machine that is at its prompt what has been edited, and leaves its screen alone. */
  private catchUp(): void {
    const { session, state } = this.player;
    const { program } = this.workspace;
    if (state === 'rewinding') return;
    if (!session?.isAtPrompt || program.text === this.agreed || !dialectNamed(program.dialect).language) return;
    if (isBlank(program) || session.dialect.name !== program.dialect) this.start(false);
    else this.load(session);
  }

  private hear({ isByHand, isReplaced }: ProgramChange): void {
    const { session } = this.player;
    if (this.isLoading || !session) return;
    const [before, after] = [this.listing, session.listing()];
    this.listing = after;
    if (isEqual(before, after)) return;
    if (!isByHand) return void (this.holdsAnother = !isEqual(after, this.listingOf(this.workspace.program)));
    const { workspace } = this;
    const { program } = workspace;
    const isSameProgram = !isReplaced && !this.holdsAnother && session.dialect.name === program.dialect;
    const text = withTypedLines(program.text, before, after);
    // The editor has changes of its own, which the machine will get with the next key.
    if (isSameProgram && program.text !== this.agreed) return workspace.edit(text);
    if (isSameProgram && this.listsAs({ ...program, ...edit(program, text) }, after)) workspace.edit(text);
    else if (!isEqual(after, this.listingOf(program)) || isBlank(program)) this.branch(session, !isReplaced);
    this.agreed = workspace.program.text;
    this.holdsAnother = false;
  }

  /** Rewinding never takes back an edit. If the machine has an older program now, it gets the editor's with the next key. */
  private hearRewind(session: Session): void {
    if (!isEqual(this.listing, session.listing())) this.agreed = undefined;
    this.listing = session.listing();
  }

  /** A line may be typed that no listing can hold, so only the numbers are compared. */
  private listsAs(draft: Draft, listing: readonly string[]): boolean {
    const numbersOf = (rows: readonly string[] = []): number[] => rows.map((row) => parseInt(row));
    return isEqual(numbersOf(this.listingOf(draft)), numbersOf(listing));
  }

  private listingOf(draft: Draft): string[] | undefined {
    return catchInputError(() =>
      pageSession(this.contents.setup, dialectNamed(draft.dialect), fileOf(draft)).listing(),
    );
  }

  /** The editor follows the machine to another program, and the last one stays in the library. */
  private branch(session: Session, isEdited: boolean): void {
    const { workspace, banner } = this;
    const text = this.listing.join('\n');
    if (isBlank(workspace.program) && workspace.isKept)
      return workspace.change({ dialect: session.dialect.name, text });
    if (workspace.isKept) banner.say(`This is another program now. ${workspace.program.name} is kept under Programs.`);
    workspace.branch(session.dialect.name, text);
    if (isEdited) workspace.change();
  }

  private offerLimit(message: string): boolean {
    const asked = limitAskedFor(message);
    if (!asked) return false;
    const { workspace, banner } = this;
    const allow = (): void => {
      const { fileLimits = this.contents.setup.settings.options } = workspace.program;
      workspace.change({ fileLimits: limitsOf({ ...fileLimits, ...asked.limits }) });
      banner.say();
      this.start(true);
      this.player.focus();
    };
    banner.complain(asked.cause, button('play', 'Allow more, and run again', allow));
    return true;
  }
}
