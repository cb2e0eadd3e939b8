import { noop } from 'es-toolkit';
import type { Computer, ProgramFile } from '#engine/computer.ts';
import { NO_ENVIRONMENT } from '#engine/environment.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import type { Settings } from '#session/settings.ts';

/** A computer with no session, for a tool that reads or writes a program and never runs it. */
export function bootAlone({ dialect, options = {}, onNotice = noop }: Settings): Computer {
  return dialect.boot({ ...NO_ENVIRONMENT, disk: new MemoryDisk(), options, notice: onNotice });
}

export function loaded(file: ProgramFile, settings: Settings): Computer {
  const computer = bootAlone(settings);
  computer.load(file);
  return computer;
}
