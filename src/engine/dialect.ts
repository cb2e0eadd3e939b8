/** A dialect's manifest: all that the rest of typein may ask of it. */
import type { Key, KeyEvent } from '#base/keyboard.ts';
import type { Analyser } from './analysis/analysis.ts';
import type { Computer } from './computer.ts';
import type { Environment } from './environment.ts';
import type { Language } from './program/language.ts';

export interface Dialect {
  /** What `--dialect` calls it. */
  readonly name: string;
  /** What people call it. */
  readonly title: string;
  /** Absent for a machine with no BASIC, which also has no prompt. */
  readonly language?: Language;
  /** Imports its analysis, which a run never loads. A dialect with none gets what every BASIC has. */
  analysis?(): Promise<{ readonly analyse: Analyser }>;
  /** @param language One made from the dialect's own, to use in its place. */
  boot(environment: Environment, language?: Language): Computer;
  /** Rewrites scripted keys for a machine that watches keys instead of reading them. */
  adaptKeys?(events: readonly KeyEvent[]): KeyEvent[];
  /** The machine's key that stands where a person has pressed this one. */
  adaptPress?(key: Key): Key;
}
