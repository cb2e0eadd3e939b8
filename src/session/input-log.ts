/**
 * Everything that reaches a machine from outside is an `Input` at a machine time: a person's keys, pastes, key scripts,
 * a program that is loaded. A machine is deterministic, so the same log always gives the same run.
 */
import { opaque } from '#base/snapshot.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Cue } from './cues.ts';
import type { ScriptEvent } from './key-script.ts';

/** A new device adds its acts to `Cue`, so that scripts and `--save-keys` can spell them, and `Runner` performs them. */
export type Input =
  | Omit<Cue, 'seconds'>
  | { readonly kind: 'script'; readonly events: readonly ScriptEvent[] }
  | { readonly kind: 'load'; readonly file: ProgramFile }
  | { readonly kind: 'assign'; readonly assignment: string }
  | { readonly kind: 'start' | 'endOfInput' | 'close' };

export interface TimedInput {
  readonly cycles: number;
  readonly input: Input;
}

export class InputLog {
  /** The cues of all scripts, the earliest first. The list is replaced and never changed, so a snapshot skips it. */
  private cues: readonly Cue[] = [];
  private nextIndex = 0;

  /** @param past Keeps what a host gives, for a session that can rewind. A script's cues follow from its entry. */
  constructor(readonly past?: { add(entry: TimedInput): void }) {}

  /** The earliest cue that is still to come. */
  get next(): Cue | undefined {
    return this.cues.at(this.nextIndex);
  }

  schedule(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    this.cues = opaque([...this.cues.slice(this.nextIndex), ...cues].sort((a, b) => a.seconds - b.seconds));
    this.nextIndex = 0;
  }

  advance(): void {
    this.nextIndex++;
  }
}
