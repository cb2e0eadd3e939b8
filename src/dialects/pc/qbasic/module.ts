/** All that is known about one version of the program's text. */
import type { PlacedProblem } from '#engine/compile/dry-compile.ts';
import type { Statement } from '#engine/program/language.ts';
import type { Expression } from '#grammar/ast.ts';
import { CommonBlocks } from '../quickbasic/modules.ts';
import type { RecordLayout } from './data/layouts.ts';
import { Scope, type Constant, type Declared } from './data/scope.ts';
import { firstContext, Outline, type OutlineParts } from './text/outline.ts';

export class Module {
  readonly main: Scope;
  readonly outline: Outline;
  readonly records = new Map<string, RecordLayout>();
  /** The record that each TYPE statement made, and the fields that have been added to one. */
  readonly recordsByStatement = new Map<Statement, RecordLayout>();
  /** What CHAIN passes on, in order. */
  readonly common = new Set<Declared>();
  readonly commonBlocks = new CommonBlocks();
  /** The names of the functions that DECLARE has announced. */
  readonly announced = new Set<string>();
  /** The values of the constant expressions, and how many have been tried. */
  readonly constants = new Map<Expression, Constant>();
  evaluations = 0;
  faults: readonly PlacedProblem[] = [];

  constructor(parts: OutlineParts) {
    parts.dataMemory.releaseAll();
    this.main = new Scope(parts.dataMemory);
    this.outline = new Outline(parts, parts.places.start, firstContext(this.main));
  }
}
