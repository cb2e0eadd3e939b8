/** What the modules of a QuickBASIC program share, and what each keeps to itself while it runs. */
import { fail } from '#base/errors.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import { DataReader, type ItemParser } from '../basic/data-reader.ts';
import type { Declared, Scope } from '../qbasic/data/scope.ts';
import type { QbProgram } from '../qbasic/text/program.ts';

/** Modules' COMMON lists are matched by position, not by name. Each block, named or not, has a list of its own. */
export class CommonBlocks {
  private readonly blocks = new Map<string, { readonly members: Declared[]; readonly counts: Map<Scope, number> }>();
  private readonly seen = new Set<Declared>();

  /** Makes a module's variable one with its fellows in the others. Says whether their types agree. */
  join(name: string, module: Scope, declared: Declared): boolean {
    if (this.seen.has(declared)) return true;
    const block = this.blocks.get(name) ?? { members: [], counts: new Map<Scope, number>() };
    this.blocks.set(name, block);
    const position = block.counts.get(module) ?? 0;
    const first = (block.members[position] ??= declared);
    if (first.kind !== declared.kind || first.layout.name !== declared.layout.name) return false;
    block.counts.set(module, position + 1);
    this.seen.add(declared);
    Object.assign(declared, { offset: first.offset }, first.kind === 'array' && { array: first.array });
    return true;
  }
}

/** The DATA of one module. */
class ModuleData extends DataReader {
  constructor(
    private readonly parts: Pick<CoreParts<never, QbProgram>, 'places' | 'program'>,
    parser: ItemParser,
    private readonly module: number,
  ) {
    super(parts.places, parser);
  }

  /** An item that would not do is met again by the next READ, so a handler can read it as a string. */
  override read(type: ValueType): unknown {
    const item = this.next();
    this.used--;
    const value = this.parser.recall(item, type) ?? fail('syntax');
    this.used++;
    return value;
  }

  protected override isHidden({ line }: Place): boolean {
    return this.parts.program.moduleAt(line) !== this.module;
  }
}

/** READ and RESTORE work on the DATA of the module that they stand in. */
export class ModularDataReader extends DataReader {
  private readonly readers: DataReader[] = [];

  constructor(
    private readonly parts: Pick<CoreParts<never, QbProgram>, 'places' | 'program' | 'runtime'>,
    parser: ItemParser,
  ) {
    super(parts.places, parser);
  }

  override read(type: ValueType): unknown {
    return this.current.read(type);
  }

  override restore(from?: Place): void {
    this.current.restore(from);
  }

  override clear(): void {
    this.readers.length = 0;
  }

  override invalidateCode(): void {
    this.readers.forEach((reader) => reader.invalidateCode());
  }

  private get current(): DataReader {
    const { parts } = this;
    const module = parts.program.moduleAt(parts.runtime.place.line);
    return (this.readers[module] ??= new ModuleData(parts, this.parser, module));
  }
}
