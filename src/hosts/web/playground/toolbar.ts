/** The playground's buttons, and the strip above the editor. */
import { dialectNamed, DIALECTS } from '#dialects/index.ts';
import { button, element } from '../dom.ts';
import type { Draft } from './draft.ts';
import { chooseFiles } from './files.ts';
import type { Playground } from './playground.ts';

/** A small screen has room for one at a time. */
export type PageView = 'editor' | 'screen';

const STATES = { kept: 'Kept', untouched: '', unkept: 'Not kept' };

export class Toolbar {
  readonly files: HTMLElement;
  readonly running: HTMLElement;
  readonly strip: HTMLElement;
  private readonly name = element('input', { 'aria-label': 'Name', title: 'Rename', spellcheck: 'false' });
  private readonly state = element('span', { class: 'state' });
  private readonly dialects = element('select', { 'aria-label': 'Dialect' });
  private readonly disk = button('disk', 'Disk', () => this.playground.showDisk());
  private readonly prompt = button('prompt', 'Prompt', () => this.playground.openPrompt());
  private readonly views: Record<PageView, HTMLButtonElement> = {
    editor: button('edit', 'Editor', () => this.playground.turnTo('editor')),
    screen: button('monitor', 'Screen', () => this.playground.turnTo('screen')),
  };
  private shownName = '';

  constructor(private readonly playground: Playground) {
    const { name, state, dialects } = this;
    dialects.append(...DIALECTS.map(({ name, title }) => new Option(title, name)));
    dialects.addEventListener('change', () => playground.chooseDialect(dialects.value));
    name.addEventListener('change', () => {
      playground.workspace.rename(name.value);
      name.value = this.shownName;
    });
    this.strip = element(
      'header',
      { class: 'strip' },
      name,
      state,
      element('label', {}, element('span', {}, 'Dialect'), dialects),
    );

    this.files = element(
      'nav',
      { class: 'toolbar files', 'aria-label': 'Programs and files' },
      element('strong', {}, 'typein'),
      button('programs', 'Programs', () => playground.showPrograms()),
      button('add', 'New', () => playground.startAfresh()),
      button('open', 'Open', () => chooseFiles((files) => playground.openFiles(files))),
      button('save', 'Download', () => playground.download()),
      button('share', 'Share', () => playground.share()),
      this.disk,
    );

    const run = button('play', 'Run', () => playground.run());
    Object.assign(run, { className: 'primary', title: 'Run (Ctrl+Enter)' });
    const views = element('div', { class: 'views' }, ...Object.values(this.views));
    this.running = element('nav', { class: 'toolbar running', 'aria-label': 'Running' }, views, this.prompt, run);
  }

  show({ name, dialect }: Draft, state: keyof typeof STATES, fileCount: number): void {
    if (name !== this.shownName) this.name.value = this.shownName = name;
    this.dialects.value = dialect;
    this.prompt.disabled = !dialectNamed(dialect).language;
    this.state.textContent = STATES[state];
    this.state.dataset.kept = state;
    this.disk.dataset.count = String(fileCount);
  }

  showView(view: PageView): void {
    document.body.dataset.view = view;
    for (const [each, tab] of Object.entries(this.views)) tab.ariaPressed = String(each === view);
  }
}
