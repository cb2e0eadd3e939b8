/** The arguments of the keyword or the procedure that is being typed. */
import { formOf, formsOf, type Form } from '#engine/analysis/forms.ts';
import type { Token } from '#engine/analysis/guide.ts';
import type { KeywordEntry } from '#engine/compile/keyword.ts';
import type { Document } from './document.ts';
import { entriesNamed, isMark, keywordOf, statementIn } from './statement.ts';

export interface Signature {
  readonly forms: readonly (Form & { readonly help: string })[];
  /** The first form that has room for the arguments so far. */
  readonly form: number;
  /** Which of that form's parameters the cursor is in. */
  readonly parameter: number;
}

/** A bracket that is still open, or the statement itself. */
interface Level {
  readonly owner: Token | undefined;
  commas: number;
}

function levelsIn(tokens: readonly Token[]): Level[] {
  const levels: Level[] = [{ owner: undefined, commas: 0 }];
  tokens.forEach((token, index) => {
    if (token.kind === 'string' || token.kind === 'comment') return;
    if (token.text.endsWith('(')) levels.push({ owner: tokens[index - 1], commas: 0 });
    else if (isMark(token, ')') && levels.length > 1) levels.pop();
    else if (isMark(token, ',')) levels[levels.length - 1].commas++;
  });
  return levels;
}

const formsOfAll = (entries: readonly KeywordEntry[]): Signature['forms'] =>
  entries.flatMap((entry) => formsOf(entry).map((form) => ({ ...form, help: entry.help })));

/** The heading of the procedure that a token names. */
function headingOf(document: Document, token: Token | undefined): Signature['forms'] {
  const symbol = token?.kind === 'name' ? document.mentionAt(token.start)?.symbol : undefined;
  if (symbol?.kind !== 'procedure') return [];
  const { reference } = document.definitionOf(symbol);
  const placed = document.analysis.statements.find(({ statement }) => statement === reference.statement);
  if (!placed || !reference.isDefinition) return [];
  const { source, column, endColumn } = placed.rangeOf();
  const [heading] = source.slice(column - 1, endColumn - 1).split('=');
  return heading.includes(')') ? [{ ...formOf(heading.trim(), '', true), help: '' }] : [];
}

function signatureOf(forms: Signature['forms'], commas: number): Signature | undefined {
  if (forms.length === 0) return undefined;
  const form = Math.max(
    0,
    forms.findIndex(({ most }) => most > commas),
  );
  const { parameters, most } = forms[form];
  return { forms, form, parameter: most === Infinity ? Math.min(commas, parameters.length - 1) : commas };
}

export function signatureAt(document: Document, offset: number): Signature | undefined {
  const { kit } = document;
  const tokens = statementIn(document.tokensAround(offset).filter(({ start }) => start < offset));
  if (tokens.at(-1)?.kind === 'comment') return undefined;
  const [outermost, ...inner] = levelsIn(tokens);
  const [entries, length] = keywordOf(kit, tokens);
  for (const { owner, commas } of inner.toReversed()) {
    const isBuiltIn = owner?.kind === 'function';
    const forms = isBuiltIn ? formsOfAll(entriesNamed(kit, 'function', owner.text)) : headingOf(document, owner);
    if (forms.length > 0) return signatureOf(forms, commas);
  }
  const forms = length > 0 ? formsOfAll(entries) : headingOf(document, tokens.at(0));
  const withArguments = forms.filter(({ parameters }) => parameters.length > 0);
  // A word that the cursor touches may yet become another.
  const isOnFirstWord = tokens.length === 1 && tokens[0].kind === 'name' && tokens[0].end >= offset;
  return isOnFirstWord ? undefined : signatureOf(withArguments, outermost.commas);
}

/** The parameter that an offset is in, as the keyword's syntax names it. */
export function parameterAt(document: Document, offset: number): string | undefined {
  const signature = signatureAt(document, offset);
  const form = signature?.forms[signature.form];
  const place = signature && form?.parameters.at(signature.parameter);
  return place && form?.text.slice(...place);
}
