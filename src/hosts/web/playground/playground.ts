/** An editor beside the player, and the ways in which a program gets into it and out. */
import { InputError } from '../../../core/errors.ts';
import { dialectNamed, DIALECTS } from '../../../session/dialects.ts';
import { unpack, type Example, type PackedProgram, type PlaygroundContents } from '../contents.ts';
import { element } from '../dom.ts';
import { Player } from '../player/player.ts';
import { Sessions } from '../player/sessions.ts';
import { Banner } from './banner.ts';
import { fileOf, type Draft } from './draft.ts';
import { Editor } from './editor.ts';
import { download, draftOf, readFile } from './files.ts';
import { fragmentOf, readFragment } from './link.ts';
import { keep, recall, type Kept } from './storage.ts';
import { Toolbar, type Actions } from './toolbar.ts';

const PROGRAM_NAME = /\.(?:bas|tap|asm|ch8|c8)$/i;

const blankDraft = (dialect: string): Draft => ({ name: 'PROGRAM.BAS', dialect, text: '' });

const showAddress = (address: string): void => history.replaceState(null, '', address);

export class Playground implements Actions {
  private readonly banner = new Banner();
  private readonly sessions: Sessions;
  private readonly player: Player;
  private readonly toolbar: Toolbar;
  private readonly editor: Editor;
  private current: Kept;
  private replaced = recall('replaced');

  constructor(private readonly contents: PlaygroundContents) {
    const { setup, examples, first } = contents;
    this.sessions = new Sessions(setup);
    this.player = new Player(setup.speed);
    this.toolbar = new Toolbar(examples, this);
    const pane = element('section', { class: 'pane', 'aria-label': 'Editor' });
    document.body.prepend(this.toolbar.element, pane, this.player.element);
    this.editor = new Editor(pane, (text) => this.change({ ...this.draft, text, original: undefined }));
    pane.append(this.banner.element);

    const kept = recall('current');
    this.current = kept ?? { draft: this.draftOfPacked(first), isEdited: false };
    if (this.replaced) this.toolbar.offerReplaced(this.replaced.draft.name);
    this.show();
    this.openBarePrompt();
    if (fileOf(this.draft)) this.banner.attempt(() => this.play(!kept || !dialectNamed(this.draft.dialect).language));
  }

  private get draft(): Draft {
    return this.current.draft;
  }

  run(): void {
    this.banner.attempt(() => {
      if (!fileOf(this.draft)) throw new InputError('there is nothing to run: type a program, or choose one');
      this.play(true);
    });
  }

  openPrompt(): void {
    this.banner.attempt(() => this.play(false));
  }

  copyFromMachine(): void {
    this.banner.attempt(() => {
      const { session } = this.player;
      const listing = session?.computer.listing() ?? [];
      if (!session || listing.length === 0) throw new InputError('the machine holds no program');
      const draft = { name: this.draft.name, dialect: session.dialect.name, text: listing.join('\n') };
      this.replace({ draft, isEdited: true });
    });
  }

  chooseDialect(dialect: string): void {
    this.banner.say();
    this.change({ ...this.draft, dialect }, this.current.isEdited);
    this.show();
    this.openBarePrompt();
  }

  openExample(example: Example): void {
    this.banner.attempt(() => this.open(this.draftOfPacked(example)));
  }

  startAfresh(): void {
    this.banner.say();
    this.replace({ draft: blankDraft(this.draft.dialect), isEdited: false });
    this.openBarePrompt();
  }

  bringBack(): void {
    if (this.replaced) this.replace(this.replaced);
  }

  /** Of several files, one is the program. All go on the disk, where it can find them. */
  openFiles(chosen: File[]): void {
    this.banner.attempt(async () => {
      const files = await Promise.all(chosen.map(readFile));
      const program = files.find(({ name }) => PROGRAM_NAME.test(name)) ?? files.at(0);
      if (!program) return;
      const draft = draftOf(program, this.sessions);
      for (const file of files) this.sessions.store(file);
      this.open(draft);
    });
  }

  openLink(): void {
    const { hash, href } = location;
    if (hash === '') return;
    this.banner.attempt(async () => {
      this.open(await readFragment(hash));
      showAddress(href);
    });
  }

  save(): void {
    const file = fileOf(this.draft);
    if (file) download(file);
    else this.banner.complain('there is nothing to save');
  }

  share(): void {
    this.banner.attempt(async () => {
      const link = new URL(await fragmentOf(this.draft), location.href).href;
      showAddress(link);
      const field = element('input', { readonly: '', value: link, 'aria-label': 'Link' });
      const reach = location.protocol === 'file:' ? ' It opens for others once this page is on a web site.' : '';
      try {
        await navigator.clipboard.writeText(link);
        this.banner.say(`The link is copied.${reach}`, field);
      } catch {
        this.banner.say(`Copy this link.${reach}`, field);
      }
      field.select();
    });
  }

  private draftOfPacked({ file, dialect }: PackedProgram): Draft {
    return file.base64 === '' ? blankDraft(dialect) : draftOf(unpack(file), this.sessions, dialect);
  }

  private open(draft: Draft): void {
    this.replace({ draft, isEdited: false });
    if (fileOf(draft)) this.play(true);
  }

  /** Puts another program in the editor. An edited one is set aside, and not lost. */
  private replace({ draft, isEdited }: Kept): void {
    const { current } = this;
    const isSame = draft.text === current.draft.text;
    if (current.isEdited && !isSame && fileOf(current.draft)) {
      keep('replaced', (this.replaced = current));
      this.toolbar.offerReplaced(current.draft.name);
      this.banner.say('What you had typed is under Programs, as "Your last program".');
    }
    this.change(draft, isEdited || (isSame && current.isEdited));
    this.show();
  }

  /** The address loses its link, which on a reload would come back in place of the changes. */
  private change(draft: Draft, isEdited: boolean = true): void {
    this.current = { draft, isEdited };
    if (location.hash !== '') showAddress(location.href.replace(/#.*/, ''));
    const isKept = keep('current', this.current);
    if (isEdited && !isKept) this.banner.complain('this browser will not keep your changes: use Save');
  }

  private show(): void {
    this.editor.show(this.draft);
    this.toolbar.showDialect(this.draft.dialect);
  }

  /** CHIP-8 has no prompt, so the first dialect's stands in for it. */
  private openBarePrompt(): void {
    const dialect = DIALECTS.find(({ name, language }) => language && name === this.draft.dialect) ?? DIALECTS[0];
    this.player.play({
      title: 'Prompt',
      runs: false,
      open: (settings) => this.sessions.open(dialect, undefined, settings),
    });
  }

  private play(runs: boolean): void {
    const { draft, sessions, player } = this;
    const dialect = dialectNamed(draft.dialect);
    if (!runs && !dialect.language) throw new InputError(`${dialect.title} has no prompt`);
    const file = fileOf(draft);
    if (file && draft.original !== undefined) sessions.store(file);
    player.play({
      title: file ? draft.name : 'Prompt',
      hints: this.contents.examples.find((example) => example.file.name === draft.name)?.hints,
      runs,
      open: (settings) => sessions.open(dialect, file, { ...settings, stay: true }),
    });
    player.focus();
  }
}
