import { noop } from 'es-toolkit';
import { OPAQUE } from '#base/snapshot.ts';
import type { Computer } from '#engine/computer.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import type { Settings } from '#session/settings.ts';

/** A computer with no session, for a tool that reads or writes a program and never runs it. */
export function bootAlone({ dialect, options = {}, onNotice = noop }: Settings): Computer {
  const unheard = { print: noop, printer: noop, writeFailed: noop, unsupported: noop };
  const disk = new MemoryDisk();
  return dialect.boot({ [OPAQUE]: true, disk, options, seed: 0, startTime: 0, notice: onNotice, ...unheard });
}
