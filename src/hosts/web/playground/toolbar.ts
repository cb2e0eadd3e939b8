/** The playground's pickers and buttons. */
import { DIALECTS } from '../../../session/dialects.ts';
import type { Example } from '../contents.ts';
import { button, element } from '../dom.ts';

export interface Actions {
  run(): void;
  openPrompt(): void;
  copyFromMachine(): void;
  chooseDialect(name: string): void;
  openExample(example: Example): void;
  startAfresh(): void;
  bringBack(): void;
  openFiles(files: File[]): void;
  save(): void;
  share(): void;
}

function programPicker(examples: readonly Example[], actions: Actions, replaced: HTMLOptionElement): HTMLElement {
  const blank = new Option('New program');
  const choices = new Map([
    [blank, () => actions.startAfresh()],
    [replaced, () => actions.bringBack()],
  ]);
  const groups = [...new Set(examples.map(({ group }) => group))].map((label) => {
    const group = element('optgroup', { label });
    for (const example of examples.filter((each) => each.group === label))
      choices.set(group.appendChild(new Option(example.title)), () => actions.openExample(example));
    return group;
  });
  const heading = element('option', { hidden: '' }, 'Programs');
  const picker = element('select', { 'aria-label': 'Programs' }, heading, blank, replaced, ...groups);
  picker.addEventListener('change', () => {
    choices.get(picker.selectedOptions[0])?.();
    picker.selectedIndex = 0;
  });
  return picker;
}

export class Toolbar {
  readonly element: HTMLElement;
  private readonly dialects = element('select', { 'aria-label': 'Dialect' });
  private readonly replaced = element('option', { disabled: '' }, 'Your last program');

  constructor(examples: readonly Example[], actions: Actions) {
    const { dialects } = this;
    dialects.append(...DIALECTS.map(({ name, title }) => new Option(title, name)));
    dialects.addEventListener('change', () => actions.chooseDialect(dialects.value));
    const chooser = element('input', { type: 'file', multiple: '', hidden: '' });
    chooser.addEventListener('change', () => {
      actions.openFiles([...(chooser.files ?? [])]);
      chooser.value = '';
    });
    const run = button('play', 'Run', () => actions.run());
    Object.assign(run, { className: 'primary', title: 'Run (Ctrl+Enter)' });
    const copy = button('toEditor', 'To editor', () => actions.copyFromMachine());
    copy.title = "Copy the machine's program to the editor";
    const prompt = button('prompt', 'Prompt', () => actions.openPrompt());
    const files = [
      button('open', 'Open', () => chooser.click()),
      button('save', 'Save', () => actions.save()),
      button('share', 'Share', () => actions.share()),
    ];
    this.element = element(
      'nav',
      { class: 'toolbar', 'aria-label': 'Playground' },
      element('strong', {}, 'typein'),
      element('div', { class: 'pickers' }, programPicker(examples, actions, this.replaced), dialects),
      element('div', { class: 'running' }, run, prompt, copy),
      element('div', { class: 'files' }, ...files, chooser),
    );
  }

  showDialect(name: string): void {
    this.dialects.value = name;
  }

  offerReplaced(name: string): void {
    Object.assign(this.replaced, { disabled: false, text: `Your last program (${name})` });
  }
}
