/** The names that the main program, or one procedure, has given to things, and where each thing is. */
import { withSuffix, type LetterTypes } from '#dialects/pc/basic/names.ts';
import type { Bounds } from '#engine/runtime/basic-array.ts';
import { QbArray } from './array.ts';
import { LINK_BYTES } from './call-stack.ts';
import { VARIABLE_STRING, type DataLayout } from './layouts.ts';
import { roundedUp, WORD, type DataMemory } from './memory.ts';

/** For the whole run, in a procedure's frame, or wherever the caller says. */
export type Home = 'static' | 'frame' | 'caller';

interface Known {
  readonly layout: DataLayout;
  /** The node that declared it. A statement is compiled more than once, and declares only the first time. */
  origin?: object;
  /** Every procedure sees it. */
  isShared?: boolean;
}

export interface Variable extends Known {
  readonly kind: 'variable';
  readonly home: Home;
  /** An address if it is static, else a distance into the frame. */
  readonly offset: number;
}

export interface ArrayVariable extends Known {
  readonly kind: 'array';
  /** Present if it is static. Otherwise the frame holds it, at `offset`. */
  readonly array: QbArray | undefined;
  readonly offset: number;
  /** The number of dimensions, once the text has shown it. */
  rank?: number;
  /** For an array that has no DIM. */
  impliedBounds?: readonly Bounds[];
}

export interface Constant extends Known {
  readonly kind: 'constant';
  readonly value: unknown;
}

export type Declared = Variable | ArrayVariable;
export type Named = Declared | Constant;

export function suffixOf(written: string): string {
  const last = written.slice(-1);
  return '%&!#$'.includes(last) ? last : '';
}

/** A name may be written with its suffix or without. */
export const suits = (written: string, suffix: string): boolean => [suffix, ''].includes(suffixOf(written));
export const stemOf = (written: string): string => written.slice(0, written.length - suffixOf(written).length);

export class Scope {
  /** A name that was declared with AS, or by CONST, has no suffix here. An array's ends in `()`. */
  readonly names = new Map<string, Named>();
  frameBytes = LINK_BYTES;
  /** What each call must set up. Records and strings of fixed length count as numbers. */
  readonly localNumbers: Variable[] = [];
  readonly localStrings: Variable[] = [];
  readonly localArrays: ArrayVariable[] = [];
  /** In the main program's scope: every array that is in no frame. */
  readonly lastingArrays: QbArray[] = [];
  private readonly hidden = new Map<object, Variable>();

  /**
   * @param home Of the variables that have no other.
   * @param isOpen For DEF FN, which has only its parameters and STATIC variables to itself.
   */
  constructor(
    private readonly memory: DataMemory,
    readonly home: Home = 'static',
    readonly main?: Scope,
    private readonly isOpen: boolean = false,
  ) {}

  /** The main program's scope, or that of the module which this procedure is in. */
  get module(): Scope {
    return this.main ?? this;
  }

  /** The scope that a new name belongs to. */
  get owner(): Scope {
    return (this.isOpen && this.main) || this;
  }

  find(written: string, types: LetterTypes, isArray: boolean): Named | undefined {
    const own = this.findOwn(written, types, isArray);
    const outer = own ? undefined : this.main?.findOwn(written, types, isArray);
    return outer?.isShared || (outer && this.isOpen) ? outer : own;
  }

  findOwn(written: string, types: LetterTypes, isArray: boolean): Named | undefined {
    const brackets = isArray ? '()' : '';
    const declared = this.names.get(stemOf(written) + brackets);
    if (declared && suits(written, declared.layout.suffix)) return declared;
    return this.names.get(withSuffix(written, types) + brackets);
  }

  /** What AS or CONST has declared by a name, here or for all procedures. A constant is no rival to an array. */
  findDeclared(stem: string, isArray: boolean): Named | undefined {
    const own = [this.names.get(stem), this.names.get(`${stem}()`)];
    const outer = [this.main?.names.get(stem), this.main?.names.get(`${stem}()`)];
    const visible = [...own, ...outer.filter((each) => each?.isShared || this.isOpen)];
    return visible.find((each) => each && !(isArray && each.kind === 'constant'));
  }

  /** Whether a name is in use with any suffix. */
  hasStem(stem: string, isArray: boolean): boolean {
    return [...'%&!#$'].some((suffix) => this.names.has(stem + suffix + (isArray ? '()' : '')));
  }

  add<Thing extends Named>(name: string, thing: Thing): Thing {
    this.names.set(thing.kind === 'array' ? `${name}()` : name, thing);
    return thing;
  }

  newVariable(layout: DataLayout, home: Home = this.home): Variable {
    const variable = this.place(layout, home);
    if (home === 'frame') (layout === VARIABLE_STRING ? this.localStrings : this.localNumbers).push(variable);
    return variable;
  }

  newArray(layout: DataLayout, isDynamic: boolean, home: Home = this.home): ArrayVariable {
    if (home === 'static') {
      const array = new QbArray(this.memory, layout, isDynamic);
      (this.main ?? this).lastingArrays.push(array);
      return { kind: 'array', layout, array, offset: 0 };
    }
    const variable: ArrayVariable = { kind: 'array', layout, array: undefined, offset: this.takeFromFrame(WORD) };
    if (home === 'frame') this.localArrays.push(variable);
    return variable;
  }

  /** A variable with no name, such as a FOR loop's limit. It belongs to a node, and each call has its own. */
  hiddenFor(node: object, layout: DataLayout): Variable {
    const variable = this.hidden.get(node) ?? this.newVariable(layout, this.hiddenHome);
    this.hidden.set(node, variable);
    return variable;
  }

  /** A hidden variable that is always set before it is read, so that a call need not clear it. */
  scratchFor(node: object, layout: DataLayout): Variable {
    const variable = this.hidden.get(node) ?? this.place(layout, this.hiddenHome);
    this.hidden.set(node, variable);
    return variable;
  }

  findHidden(node: object): Variable | undefined {
    return this.hidden.get(node);
  }

  private get hiddenHome(): Home {
    return this.main ? 'frame' : 'static';
  }

  private place(layout: DataLayout, home: Home): Variable {
    const bytes = home === 'caller' ? WORD : layout.bytes;
    const offset = home === 'static' ? this.memory.reserve(bytes) : this.takeFromFrame(bytes);
    return { kind: 'variable', layout, home, offset };
  }

  private takeFromFrame(bytes: number): number {
    const offset = this.frameBytes;
    this.frameBytes += roundedUp(bytes, WORD);
    return offset;
  }
}
