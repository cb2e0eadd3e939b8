/**
 * The way from a machine to its host. What the machine puts out is counted, so that a rewind can take it back. While
 * the past is being replayed, none of it is passed on.
 */
import type { Disk } from '#base/disk.ts';
import { OPAQUE } from '#base/snapshot.ts';
import type { Environment } from '#engine/environment.ts';
import { SEEDED_START_TIME, type Settings } from './settings.ts';

/** The report keeps no more of what was sent to the printer. */
const REPORTED_PRINTER_BYTES = 2 ** 20;

export class Outlet {
  /** It is saved and restored with the machine. */
  readonly output = { cues: 0, printerBytes: 0, printer: '', unsupported: '', hasFailedWrite: false };
  readonly notice: (message: string) => void;

  constructor(
    private readonly settings: Settings,
    private readonly isReplaying: () => boolean,
  ) {
    this.notice = this.unlessReplaying(settings.onNotice);
  }

  unlessReplaying<Heard extends unknown[]>(hear?: (...heard: Heard) => void): (...heard: Heard) => void {
    return (...heard) => void (this.isReplaying() || hear?.(...heard));
  }

  environmentWith(disk: Disk, openEditor: () => void): Environment {
    const { settings, output, notice } = this;
    const { options = {}, seed = 0 } = settings;
    const onPrinter = this.unlessReplaying(settings.onPrinter);
    return {
      [OPAQUE]: true,
      disk,
      options,
      seed,
      notice,
      startTime: settings.startTime ?? SEEDED_START_TIME + seed * 1000,
      print: this.unlessReplaying(settings.onPrint),
      printer(bytes) {
        if (output.printer.length < REPORTED_PRINTER_BYTES) output.printer += bytes;
        output.printerBytes += bytes.length;
        onPrinter(bytes);
      },
      onHotCode: settings.onHotCode,
      onProgramChange: this.unlessReplaying(settings.onProgramChange),
      dumpCode: settings.onCode,
      prose: settings.onProse && this.unlessReplaying(settings.onProse),
      openEditor: this.unlessReplaying(openEditor),
      writeFailed(message) {
        output.hasFailedWrite = true;
        notice(message);
      },
      unsupported(what) {
        if (output.unsupported !== what) notice(`this program needs ${what}, which typein does not have`);
        output.unsupported = what;
      },
    };
  }
}
