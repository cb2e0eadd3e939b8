/** `check`'s findings, with its repairs as edits. */
import type { Finding } from '#engine/analysis/analysis.ts';
import type { Document } from './document.ts';
import type { Edit, Span, Text } from './text.ts';

/** More would only slow an editor down. */
const MOST_FINDINGS = 500;

export interface PlacedFinding extends Span {
  /** `info` is for what the loader did, such as skipping an article's prose. */
  readonly severity: Finding['severity'] | 'info';
  /** Any suggestion is on a second line. */
  readonly message: string;
  readonly fix?: Edit & { readonly title: string };
}

function fixOf(text: Text, { fix }: Finding): PlacedFinding['fix'] {
  if (!fix) return undefined;
  const span = text.spanOf(fix.range);
  const old = text.slice(span);
  const title = fix.title ?? (old === '' ? `Insert ${fix.text}` : `Change ${old} to ${fix.text}`);
  return { ...span, text: fix.text.replaceAll('\n', text.lineEnd), title };
}

function placed(text: Text, finding: Finding): PlacedFinding {
  const { severity, message, suggestion } = finding;
  const { start, end } = text.spanOf(finding);
  // A fault at the end of a line has no width, so the character before it is marked.
  const isEmpty = start === end && start > text.starts[text.rowAt(start)];
  return {
    start: isEmpty ? start - 1 : start,
    end,
    severity,
    message: suggestion ? `${message}\n${suggestion}` : message,
    fix: fixOf(text, finding),
  };
}

/** A notice starts with the file's name, and belongs to the first row that it names. */
function noticed(document: Document, notice: string): PlacedFinding {
  const { text } = document;
  const { name } = document.fileOf('');
  const said = notice.startsWith(name) ? notice.slice(name.length) : notice;
  const row = Math.min(Number(/(?<=^:|^: \w+ lines? )\d+/.exec(said)?.[0] ?? 1), text.rows.length) - 1;
  return { ...text.spanOfRow(row), severity: 'info', message: said.replace(/^(?::\d+)?: /, '').replace(/^ /, 'this ') };
}

/** In the order of the text. */
export function findingsIn(document: Document): PlacedFinding[] {
  const { analysis, refusals, notices } = document.reading;
  const findings = [...refusals, ...analysis.findings.filter(({ isAside }) => !isAside)].slice(0, MOST_FINDINGS);
  return [
    ...findings.map((finding) => placed(document.text, finding)),
    ...notices.map((notice) => noticed(document, notice)),
  ].sort((a, b) => a.start - b.start);
}
