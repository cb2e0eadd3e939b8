/** The file that stands in for a printer's paper. */
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { caught, InputError } from '#base/errors.ts';
import { codePageOf } from '#dialects/index.ts';
import { PrinterText } from '#media/printer-text.ts';
import type { RunOptions } from '../commands/options.ts';
import { attempt } from '../files.ts';
import { exitAsFailed } from '../messages.ts';
import { OutputFile } from './output-file.ts';
import { markAsPrintout } from './output-kinds.ts';

/** About ten thousand pages. */
const MOST_MB = 32;
/** Control codes and pictures add to what is sent, and not to the text. */
const MOST_SENT = 2 * MOST_MB * 2 ** 20;

/** With no `--printer`, the first text makes a temporary file. */
export class Paper {
  private text = new PrinterText();
  private file: OutputFile | undefined;
  private room = MOST_MB * 2 ** 20;
  private hasStopped = false;
  /** All that a live run has sent, from which the text is made afresh after a rewind. */
  private sent = '';

  /** @param isLive Someone may read the file while the run goes on. */
  constructor(
    private readonly options: RunOptions,
    private readonly notice: (message: string) => void,
    private readonly isLive: boolean,
  ) {
    if (options.printer !== undefined) this.file = new OutputFile(options.printer);
  }

  print(bytes: string): void {
    if (this.isLive && this.sent.length < MOST_SENT) this.sent += bytes;
    this.whileWorking(() => this.write(this.text.add(bytes)));
  }

  /** Takes back the last bytes that were printed. */
  cut(count: number): void {
    const { file, sent } = this;
    if (count === 0 || file?.size === undefined || this.hasStopped || sent.length >= MOST_SENT) return;
    [file.size, this.sent, this.text, this.room] = [0, '', new PrinterText(), MOST_MB * 2 ** 20];
    this.print(sent.slice(0, -count));
    this.whileWorking(() => file.write(''));
  }

  close(): void {
    this.whileWorking(() => {
      this.write(this.text.finish());
      this.file?.close();
      if (this.file) markAsPrintout(this.file.path);
    });
    this.hasStopped = true;
  }

  private write(bytes: string): void {
    if (bytes === '') return;
    const codepage = codePageOf(this.options.dialectOptions);
    const text = bytes.replace(/[^\t\n\f]+/g, (run) => codepage.toUnicode(run));
    const file = (this.file ??= this.temporaryFile());
    this.room -= Buffer.byteLength(text);
    if (this.room < 0) throw new InputError(`it has printed ${MOST_MB} MB`);
    file.write(text);
    if (this.isLive || file.isNew) file.publish();
  }

  private temporaryFile(): OutputFile {
    const folder = attempt('write', tmpdir(), () => mkdtempSync(join(tmpdir(), 'typein-')));
    const path = join(folder, 'printer.txt');
    this.notice(`the printer's text is in ${path} (--printer names another file)`);
    return new OutputFile(path);
  }

  private whileWorking(act: () => void): void {
    const problem = this.hasStopped ? undefined : caught(InputError, act);
    if (!(problem instanceof InputError)) return;
    this.hasStopped = true;
    this.notice(`the printer has stopped: ${problem.message}`);
    exitAsFailed();
  }
}
