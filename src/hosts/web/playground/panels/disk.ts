/** The files on the open program's disk. */
import { LARGEST_FILE_MB, nameOf } from '#base/disk.ts';
import type { ProgramFile } from '#engine/computer.ts';
import { toBase64, unpack, type PackedFile } from '#hosts/web/contents.ts';
import { button, confirmed, counted, download, element } from '#hosts/web/dom.ts';
import type { Banner } from '../banner.ts';
import { chooseFiles, readFile } from '../files.ts';
import type { Workspace } from '../workspace.ts';
import { Panel, row } from './panel.ts';

export class DiskPanel extends Panel {
  constructor(
    private readonly workspace: Workspace,
    private readonly banner: Banner,
  ) {
    super('Disk');
  }

  get files(): PackedFile[] {
    return this.workspace.program.files.filter(({ name }) => !name.endsWith('/'));
  }

  addChosen(chosen: readonly File[]): void {
    this.banner.attempt(async () => this.add(await Promise.all(chosen.map((file) => readFile(file, LARGEST_FILE_MB)))));
  }

  async add(files: readonly ProgramFile[]): Promise<void> {
    const { disk } = this.workspace;
    for (const { name, bytes } of files) {
      const old = disk.read(name);
      const replaces = old && toBase64(old) !== toBase64(bytes);
      if (!replaces || (await confirmed(`The disk has another ${name}. Replace it?`, 'Replace')))
        disk.write(name, bytes);
    }
    this.workspace.saveDisk();
  }

  protected contents(): Node[] {
    const { files } = this;
    const add = button('add', 'Add files', () => chooseFiles((chosen) => this.addChosen(chosen)));
    const note = 'What SAVE, CSAVE or the program writes is kept here. Add or drop the files that it should read.';
    return [
      element(
        'div',
        { class: 'lead' },
        element('h3', {}, `${this.workspace.program.name}: ${counted(files.length, 'file')}`),
        add,
      ),
      element('ul', { 'aria-label': 'Files' }, ...files.map((file) => this.rowOf(file))),
      element('p', {}, note),
    ];
  }

  private rowOf({ name, base64 }: PackedFile): HTMLElement {
    const size = Math.floor((base64.replace(/=+$/, '').length * 3) / 4);
    const save = (): void => {
      this.workspace.saveDisk();
      const file = this.files.find((each) => each.name === name);
      if (file) download({ ...unpack(file), name: nameOf(name) });
    };
    return row(
      name,
      element('div', {}, element('b', {}, name), element('small', {}, counted(size, 'byte'))),
      button('save', 'Download', save),
      button('bin', 'Delete', () => void this.remove(name)),
    );
  }

  private async remove(name: string): Promise<void> {
    if (!(await confirmed(`Delete ${name}? This cannot be undone.`, 'Delete'))) return;
    this.workspace.disk.remove(name);
    this.workspace.saveDisk();
  }
}
