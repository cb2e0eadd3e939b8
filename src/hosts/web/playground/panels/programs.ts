/** The library, and under it the games and examples. */
import { groupBy } from 'es-toolkit';
import { dialectNamed } from '#dialects/index.ts';
import type { Example } from '#hosts/web/contents.ts';
import { button, confirmed, counted, download, element } from '#hosts/web/dom.ts';
import { stemOf } from '../draft.ts';
import { backupOf, downloadOf } from '../library/backup.ts';
import { newProgram, type Program } from '../library/program.ts';
import type { Playground } from '../playground.ts';
import { Panel, row } from './panel.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describe({ dialect, text, files, changedAt }: Program): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '').length;
  const disk = files.length > 0 ? [counted(files.filter(({ name }) => !name.endsWith('/')).length, 'file')] : [];
  return [dialectNamed(dialect).title, counted(lines, 'line'), ...disk, WHEN.format(changedAt)].join(' · ');
}

export class ProgramsPanel extends Panel {
  constructor(
    private readonly examples: readonly Example[],
    private readonly playground: Playground,
  ) {
    super('Programs');
  }

  protected contents(): Node[] {
    const programs = this.playground.library.all();
    const all = button('save', 'Download all', () => this.playground.downloadAll());
    all.hidden = programs.length === 0;
    const note =
      programs.length === 0
        ? 'Whatever you type or change is kept here, until you delete it.'
        : 'They are kept in this browser only. Download all makes a copy that Open brings back anywhere.';
    const groups = Object.entries(groupBy(this.examples, ({ group }) => group)).flatMap(([group, examples]) => [
      element('h3', {}, group),
      element('div', {}, ...examples.map((each) => this.choice(() => this.playground.openExample(each), each.title))),
    ]);
    return [
      element('div', { class: 'lead' }, element('h3', {}, 'Your programs'), all),
      element('ul', { 'aria-label': 'Your programs' }, ...programs.map((program) => this.rowOf(program))),
      element('p', {}, note),
      element('section', { class: 'examples', 'aria-label': 'Games and examples' }, ...groups),
    ];
  }

  private choice(choose: () => void, ...words: (Node | string)[]): HTMLButtonElement {
    const made = element('button', { type: 'button', class: 'choice' }, ...words);
    made.addEventListener('click', () => {
      this.element.close();
      choose();
    });
    return made;
  }

  private rowOf(listed: Program): HTMLElement {
    const { playground } = this;
    const { library, workspace } = playground;
    const { id, name } = listed;
    const latest = (): Program => {
      workspace.saveDisk();
      return library.find(id) ?? listed;
    };
    const words = [element('b', {}, name), element('small', {}, describe(listed))];
    const subject = this.choice(() => playground.openKept(latest()), ...words);
    subject.ariaLabel = `Open ${name}`;
    subject.dataset.id = id;
    if (id === workspace.program.id) subject.ariaCurrent = 'true';
    return row(
      name,
      subject,
      button('edit', 'Rename', () => this.rename(latest, subject)),
      button('copy', 'Copy', () => library.save(newProgram({ ...latest(), name: library.freeName(name) }))),
      button('save', 'Download', () => this.download(latest())),
      button('bin', 'Delete', () => void this.remove(latest())),
    );
  }

  private rename(latest: () => Program, subject: HTMLElement): void {
    const field = element('input', { 'aria-label': 'New name', value: latest().name, spellcheck: 'false' });
    field.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') field.value = latest().name;
      else if (event.key !== 'Enter') return;
      event.preventDefault();
      field.blur();
      subject.focus();
    });
    const finish = (): void => {
      field.replaceWith(subject);
      this.playground.workspace.rename(field.value, latest());
    };
    field.addEventListener('blur', finish, { once: true });
    subject.replaceWith(field);
    field.focus();
    field.setSelectionRange(0, stemOf(field.value).length);
  }

  /** A program with a disk comes as a zip file of both. */
  private download(program: Program): void {
    const name = `${stemOf(program.name)}.zip`;
    download(program.files.length > 0 ? { name, bytes: backupOf([program]) } : downloadOf(program));
  }

  private async remove(program: Program): Promise<void> {
    const what = program.files.length > 0 ? `${program.name} and its disk` : program.name;
    if (await confirmed(`Delete ${what}? This cannot be undone.`, 'Delete')) this.playground.remove(program);
  }
}
