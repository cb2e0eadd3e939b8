/** Where each line, label and name of a BASIC program is defined and used. */
import type { Statement } from '../program/language.ts';
import { rangeIn, type SourceMap, type SourceRange } from '../program/source-map.ts';
import type { Survey } from './adviser.ts';
import type { Identity, Reference } from './analysis.ts';
import type { Use } from './uses.ts';

/** The statements whose first name is the one that they define. */
const HEADINGS: Readonly<Partial<Record<Identity['kind'], RegExp>>> = {
  procedure: /^(?:SUB|FUNCTION|DEF FN)$/,
  constant: /^CONST$/,
  type: /^TYPE$/,
  field: /^AS$/,
};

function isDefinition({ statement: { keyword = '', operands }, offset, isGiven }: Use, { kind }: Identity): boolean {
  const heading = HEADINGS[kind];
  if (!heading) return isGiven && (kind === 'variable' || kind === 'array');
  return heading.test(keyword) && (kind === 'constant' ? isGiven : offset === operands[0].offset);
}

/** Finding a range means tokenising its line again, and an editor asks for few of them. */
class LazyReference implements Reference {
  constructor(
    private readonly map: SourceMap,
    private readonly part: Pick<Use, 'offset' | 'end' | 'symbol'>,
    readonly isDefinition: boolean,
    readonly statement: Statement,
  ) {}

  get symbol(): Identity {
    return this.part.symbol;
  }

  get row(): number {
    return this.map.origin.row;
  }

  get range(): SourceRange {
    return this.map.rangeOf(this.part.offset, this.part.end);
  }
}

export function referencesOf({ basic: { program }, adviser, maps }: Survey, uses: readonly Use[]): Reference[] {
  const references: Reference[] = [];
  const define = (range: SourceRange, symbol: Identity): number =>
    references.push({ range, row: range.line, symbol, isDefinition: true });
  program.lines.forEach(({ number, tokens, file }, index) => {
    if (file !== undefined) return;
    const { row, source } = maps[index].origin;
    const label = adviser.labelOf?.(tokens);
    const offset = label ? tokens.search(/\S/) : 0;
    if (number !== undefined) define(rangeIn(row, source, /(?<=^\s*)\d+/), { kind: 'line', name: String(number) });
    if (label) define(maps[index].rangeOf(offset, offset + label.length), { kind: 'label', name: label });
  });
  for (const use of uses) {
    if (program.lines[use.place.line].file !== undefined) continue;
    // The 0 of ON ERROR GOTO 0 and RESUME 0 is no line, and any other missing line is a finding.
    if (use.symbol.kind === 'line' && program.indexOf(Number(use.symbol.name)) === undefined) continue;
    for (const part of adviser.partsOf?.(use) ?? [use])
      references.push(new LazyReference(maps[use.place.line], part, isDefinition(use, part.symbol), use.statement));
  }
  return references;
}

/** Says so if a name is also used in a file that the program borrows lines from. */
export function borrowedUseOf({ basic: { program }, names }: Survey, { name }: Identity): string | undefined {
  const files = names.flatMap(({ symbol, place }) => (symbol.name === name && program.lines[place.line].file) || []);
  return files.length > 0 ? `${files[0]} uses it too` : undefined;
}
