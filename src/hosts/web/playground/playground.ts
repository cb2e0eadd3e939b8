/** An editor beside the player, and the ways in which a program gets into it and out. */
import { LARGEST_FILE_MB, nameOf } from '#base/disk.ts';
import { catchInputError, InputError } from '#base/errors.ts';
import { decoded, dialectNamed, formOf, largestMbOf } from '#dialects/index.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { archiveFormatOf } from '#tools/archives/formats.ts';
import { candidatesIn, filesBeside } from '#tools/archives/members.ts';
import { dialectOfPasted, programAmong } from '#tools/recognise.ts';
import { pack, unpack, type Example, type PackedProgram, type PlaygroundContents } from '../contents.ts';
import { button, counted, download, element } from '../dom.ts';
import { Banner } from './banner.ts';
import { isBlank, stemOf, type Draft } from './draft.ts';
import { Editor } from './editor.ts';
import { draftOf, readFile } from './files.ts';
import { backupOf, downloadOf, isBackup, isZip, LARGEST_BACKUP_MB, readBackup } from './library/backup.ts';
import { admit, migrate } from './library/intake.ts';
import { Library } from './library/library.ts';
import { lastOpen, noteOpen } from './library/notes.ts';
import type { Program } from './library/program.ts';
import { readFragment } from './link.ts';
import { MachinePane } from './machine-pane.ts';
import { DiskPanel } from './panels/disk.ts';
import { ProgramsPanel } from './panels/programs.ts';
import { share } from './share.ts';
import { Toolbar, type PageView } from './toolbar.ts';
import { dropLink, Workspace } from './workspace.ts';

const TROUBLES = {
  full: "This browser's storage is full, so your latest changes are not kept. Download them, or delete a program.",
  blocked: 'This browser does not let the page keep anything. Download your work before you leave.',
};

export class Playground {
  readonly library = new Library();
  readonly workspace: Workspace;
  private readonly banner = new Banner();
  private readonly trouble = element('p', { role: 'alert' });
  private readonly toolbar = new Toolbar(this);
  private readonly machine: MachinePane;
  private readonly editor: Editor;
  private readonly programs: ProgramsPanel;
  private readonly disk: DiskPanel;
  /** The program that the editor's undo history belongs to. */
  private editedId = '';

  constructor(private readonly contents: PlaygroundContents) {
    const { library, banner, toolbar } = this;
    this.workspace = new Workspace(library, contents.setup.files, () => this.show());
    this.machine = new MachinePane(contents, this.workspace, banner);
    this.programs = new ProgramsPanel(contents.examples, this);
    this.disk = new DiskPanel(this.workspace, banner);
    const pane = element('section', { class: 'pane', 'aria-label': 'Editor' }, toolbar.strip);
    this.editor = new Editor(pane, (text, isPasted) => this.edit(text, isPasted));
    const rescue = button('save', 'Download all', () => this.downloadAll());
    const trouble = element('div', { class: 'banner fault trouble' }, this.trouble, rescue);
    const messages = element('div', { class: 'messages' }, trouble, banner.element);
    const { element: player } = this.machine.player;
    document.body.prepend(
      toolbar.files,
      toolbar.running,
      messages,
      pane,
      player,
      this.programs.element,
      this.disk.element,
    );
    pane.addEventListener('focusin', () => toolbar.showView('editor'));
  }

  /** Opens what was open last, and then the address's link. */
  async start(): Promise<void> {
    const { library, workspace, banner, contents } = this;
    library.onClash = (id, copy) => {
      if (id === (this.editedId || lastOpen())) workspace.moveTo(copy);
      if (id === this.editedId) this.editedId = copy.id;
      banner.say(`Two tabs changed one program at once. Both versions are kept, and the later is ${copy.name}.`);
    };
    await library.open();
    await migrate(library, (draft) => workspace.programOf(draft));
    const kept = library.find(lastOpen() ?? '');
    const example = contents.examples.find(({ title }) => title === lastOpen());
    if (kept) this.openKept(kept);
    else this.open(this.programOfPacked(example ?? contents.first), true);
    library.onChange = () => workspace.follow();
    this.openLink();
  }

  run(): void {
    this.banner.attempt(() => {
      if (isBlank(this.workspace.program))
        throw new InputError('there is nothing to run: type a program, or choose one');
      this.machine.start(true);
      this.turnTo('screen');
    });
  }

  openPrompt(): void {
    this.banner.say();
    this.machine.start(false);
    this.turnTo('screen');
  }

  turnTo(view: PageView): void {
    this.toolbar.showView(view);
    (view === 'editor' ? this.editor : this.machine.player).focus();
  }

  showPrograms(): void {
    this.workspace.saveDisk();
    this.programs.show();
  }

  showDisk(): void {
    this.workspace.saveDisk();
    this.disk.show();
  }

  chooseDialect(dialect: string): void {
    this.banner.say();
    this.workspace.chooseDialect(dialect);
    this.machine.start(false);
  }

  startAfresh(): void {
    this.leave();
    this.open(this.blankProgram(this.workspace.program.dialect), false);
  }

  openKept(program: Program): void {
    if (this.editedId !== '') this.leave();
    this.open(this.library.find(program.id) ?? program, !dialectNamed(program.dialect).language);
  }

  openExample(example: Example): void {
    this.leave();
    this.open(this.programOfPacked(example), true);
    noteOpen(example.title);
  }

  openLink(): void {
    const { hash } = location;
    if (hash !== '')
      this.banner.attempt(async () => this.open(this.workspace.programOf(await readFragment(hash)), true));
  }

  /** Of several files, one is the program, and all go on its disk. Data alone goes on the open program's. */
  openFiles(chosen: File[]): void {
    const { banner, workspace } = this;
    if (this.disk.element.open) return this.disk.addChosen(chosen);
    banner.attempt(async () => {
      const files = await Promise.all(
        chosen.map((file) =>
          readFile(file, isZip(file) ? LARGEST_BACKUP_MB : (largestMbOf(file.name) ?? LARGEST_FILE_MB)),
        ),
      );
      if (files.length === 0) return;
      if (files.length === 1 && !isBackup(files[0]) && (await this.openArchive(files[0]))) return;
      if (files.every(isZip)) return this.restore(files.flatMap(readBackup));
      if (files.length === 1 && this.openRecording(files[0])) return;
      const program = programAmong(files);
      if (program) return this.openWithFiles(program, files);
      await this.disk.add(files);
      const what =
        files.length === 1 ? `${files[0].name} is not a program, so it is` : 'These are not programs, so they are';
      banner.say(`${what} for the disk of ${workspace.program.name}. Disk lists what is there.`);
    });
  }

  download(): void {
    if (isBlank(this.workspace.program)) this.banner.complain('there is nothing to download');
    else download(downloadOf(this.workspace.program));
  }

  downloadAll(): void {
    const { workspace, library } = this;
    workspace.saveDisk();
    const programs = library.all();
    download({ name: 'typein-programs.zip', bytes: backupOf(programs.length > 0 ? programs : [workspace.program]) });
  }

  share(): void {
    this.banner.attempt(() => share(this.workspace.toShare(), this.banner));
  }

  remove({ id, dialect }: Program): void {
    if (id === this.workspace.program.id) this.open(this.blankProgram(dialect), false);
    void this.library.remove(id);
  }

  private openWithFiles(program: ProgramFile, files: readonly ProgramFile[], dialect?: string): void {
    const draft = draftOf(program, this.contents.setup, dialect);
    this.open(this.workspace.programOf({ ...draft, files: files.map(pack) }), true);
    this.workspace.change();
  }

  /** False if the file is no recording of a tape. Any other sound is data. */
  private openRecording(file: ProgramFile): boolean {
    const damage: string[] = [];
    const { bytes } = catchInputError(() => decoded(file, (message) => damage.push(message))) ?? file;
    if (bytes === file.bytes) return false;
    this.openWithFiles({ name: stemOf(file.name) + (formOf(bytes)?.endings?.[0] ?? ''), bytes }, []);
    if (damage.length > 0) this.banner.complain(damage.join('; '));
    return true;
  }

  /** Runs its program, or asks which. False if the file is not an archive. */
  private async openArchive(file: ProgramFile): Promise<boolean> {
    const archive = (await archiveFormatOf(file)?.reader())?.readArchive(file);
    if (!archive) return false;
    const open = ({ name, bytes }: ProgramFile): void =>
      this.banner.attempt(() =>
        this.openWithFiles({ name: nameOf(name), bytes }, filesBeside(name, archive), archive.dialect),
      );
    const candidates = candidatesIn(archive, file.name);
    const choices = candidates.map((member) => button('play', member.name, () => open(member)));
    if (candidates.length === 1) open(candidates[0]);
    else this.banner.say(`Which program of ${file.name} is to run?`, ...choices);
    return true;
  }

  private edit(text: string, isPasted: boolean): void {
    this.workspace.edit(text);
    if (isPasted) void this.recognise(text);
  }

  private async recognise(text: string): Promise<void> {
    const current = dialectNamed(this.workspace.program.dialect);
    const dialect = await dialectOfPasted(text, current);
    if (dialect === current) return;
    this.chooseDialect(dialect.name);
    this.banner.say(`This reads as ${dialect.title}, so the Dialect list has changed to that.`);
  }

  private restore(drafts: readonly Draft[]): void {
    const programs = drafts.toReversed().map((draft) => admit(this.library, this.workspace.programOf(draft)));
    if (programs.length === 1) return this.openKept(programs[0]);
    this.banner.say(`The file's ${counted(programs.length, 'program')} are under Programs.`);
    this.showPrograms();
  }

  private blankProgram(dialect: string): Program {
    const name = this.library.freeName(dialectNamed(dialect).language ? 'PROGRAM.BAS' : 'PROGRAM.ASM');
    return this.workspace.programOf({ name, dialect, text: '' });
  }

  private programOfPacked({ file, dialect }: PackedProgram): Program {
    if (file.base64 === '') return this.blankProgram(dialect);
    return this.workspace.programOf(draftOf(unpack(file), this.contents.setup, dialect));
  }

  /** Puts away the open program, with the last that it wrote. */
  private leave(): void {
    this.machine.stop();
    this.workspace.saveDisk();
    this.banner.say();
    dropLink();
  }

  private open(program: Program, runs: boolean): void {
    const isRun = runs && !isBlank(program);
    this.machine.stop();
    this.workspace.open(program);
    this.machine.start(isRun);
    this.turnTo(isRun ? 'screen' : 'editor');
  }

  private show(): void {
    const { program, isKept } = this.workspace;
    const { trouble } = this.library;
    if (program.id === this.editedId) this.editor.update(program);
    else this.editor.open(program);
    this.editedId = program.id;
    document.title = `${program.name} - typein playground`;
    this.toolbar.show(program, !isKept ? 'untouched' : trouble ? 'unkept' : 'kept', this.disk.files.length);
    const warning = trouble ? TROUBLES[trouble] : '';
    if (this.trouble.textContent !== warning) this.trouble.textContent = warning;
    this.programs.update();
    this.disk.update();
  }
}
