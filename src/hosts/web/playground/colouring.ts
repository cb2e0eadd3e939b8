/** How the editor shows each dialect. Its colours are a guide for the eye, not a parse. */
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Dialect } from '#engine/dialect.ts';

type Rules = readonly (readonly [pattern: RegExp, tag: keyof typeof tags | null])[];

/** Parts of statements, which have no entry of their own. */
const JOINING_WORDS = 'THEN ELSE TO STEP AND OR NOT XOR MOD AS USING'.split(' ');

const STYLE = HighlightStyle.define([
  { tag: tags.keyword, color: '#82b8ff' },
  { tag: tags.string, color: '#a5e08b' },
  { tag: tags.number, color: '#ffb580' },
  { tag: tags.labelName, color: '#ffd23f' },
  { tag: tags.comment, color: '#8890a4', fontStyle: 'italic' },
]);

const ASSEMBLY: Rules = [
  [/^;.*/, 'comment'],
  [/^[\w.]+:/, 'labelName'],
  [/^[\d#$%]\w*/, 'number'],
  [/^[A-Z]{2,4}\b/, 'keyword'],
  [/^\w+/, null],
];

function basicRules(names: readonly string[], isCrunched: boolean): Rules {
  const words = new Set([...names.flatMap((name) => name.match(/[A-Z]{2,}\$?/g) ?? []), ...JOINING_WORDS]);
  const choices = [...words].sort((one, other) => other.length - one.length).map((word) => word.replace('$', '\\$'));
  return [
    [isCrunched ? /^(?:REM|').*/i : /^(?:REM\b|').*/i, 'comment'],
    [/^"[^"]*"?/, 'string'],
    [new RegExp(`^(?:${choices.join('|')})${isCrunched ? '' : '(?![\\w.$])'}`, 'i'), 'keyword'],
    [/^(?:(?:#|&H)[\dA-F]+|\d+\.?\d*|\.\d+)/i, 'number'],
    [isCrunched ? /^[A-Z]\d*/i : /^[A-Z][\w.]*/i, null],
  ];
}

export function colouringOf(dialect: Dialect): Extension {
  const { isCrunched = false, hasLineNumbers } = dialect.editor;
  const names = dialect.language?.keywords.map((keyword) => keyword.name);
  const rules = names ? basicRules(names, isCrunched) : ASSEMBLY;
  const token = (stream: StringStream): string | null => {
    if (stream.sol() && stream.match(/^\s*\d+/)) return 'labelName';
    const rule = rules.find(([pattern]) => stream.match(pattern));
    if (!rule) stream.next();
    return rule?.[1] ?? null;
  };
  return [
    StreamLanguage.define({ token }),
    syntaxHighlighting(STYLE),
    EditorView.editorAttributes.of({ class: isCrunched ? 'crunched' : '' }),
    hasLineNumbers ? [] : lineNumbers(),
  ];
}
