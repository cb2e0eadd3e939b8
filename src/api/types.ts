/** The package's public types. They name nothing inside the engine, so that it stays free to change. */
import type { KeywordDefinition } from '#base/added-keyword.ts';

export interface SessionOptions {
  /** `oric1`, `atmos`, `gwbasic`, `tandy`, `qbasic`, `chip8`, or one that was registered. */
  readonly dialect: string;
  /** As `--seed`. The default is 0, so that a run always repeats. */
  readonly seed?: number;
  /** Receives printed text as it comes. */
  readonly onPrint?: (text: string) => void;
  /** Receives typein's own remarks, a line at a time. */
  readonly onNotice?: (message: string) => void;
}

/** After `running` or `waiting` (for a key), the session can run on. */
export type Status = 'running' | 'waiting' | 'ended' | 'error';

export interface Screenshot {
  readonly width: number;
  readonly height: number;
  /** One index into `palette` a dot, row by row. */
  readonly pixels: Uint8Array;
  /** 0xRRGGBB. */
  readonly palette: readonly number[];
}

/** One machine, whose disk is in memory. */
export interface Session {
  /** Machine time so far. */
  readonly seconds: number;
  /** The error that stopped the program, in the original's words. */
  readonly error: { readonly message: string; readonly line?: number } | undefined;
  /**
   * Loads a program and makes it ready to run. With none loaded, a session runs the prompt.
   * @param name For messages; CHIP-8 also tells assembly by its `.asm`.
   * @throws InputError when it is not a program.
   */
  load(program: string | Uint8Array, name?: string): void;
  /**
   * Adds keys, written as for `--keys`.
   * @throws InputError when the script is bad.
   */
  press(script: string): void;
  /** Runs for at most so many machine seconds, as fast as it can. */
  run(seconds: number): Status;
  /** The screen's rows, as the report has them. */
  screen(): string[];
  screenshot(): Screenshot;
}

export type { KeywordDefinition, Value, ValueKind } from '#base/added-keyword.ts';

export interface DialectDefinition {
  readonly name: string;
  /** The BASIC that it adds to. */
  readonly base: string;
  readonly keywords: readonly KeywordDefinition[];
}
