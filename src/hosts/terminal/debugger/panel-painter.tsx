/** Draws the debugger's panel at the right of the window. Ink is asked only for the lines that have changed. */
import { Box, Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '#base/charset.ts';
import { KEEP_CURSOR, moveTo, RESTORE_CURSOR } from '../escapes.ts';
import { render } from '../ui/render.ts';
import { COLOURS } from '../ui/theme.ts';
import type { Row, Tone } from './pane.ts';

const RED = 'ansi256(203)';
const SELECTION = 'ansi256(239)';

const STYLES: Readonly<Record<Tone, TextProps>> = {
  plain: { color: COLOURS.text },
  quiet: { color: COLOURS.quiet },
  name: { color: COLOURS.frame },
  current: { color: COLOURS.screen, backgroundColor: COLOURS.accent },
  failed: { color: COLOURS.screen, backgroundColor: RED },
  breakpoint: { color: RED },
  selected: { color: COLOURS.text, backgroundColor: SELECTION },
  dots: { color: COLOURS.text, backgroundColor: COLOURS.screen },
};

export interface Tab {
  readonly key: string;
  readonly title: string;
  /** `active` if it also has the arrow keys. */
  readonly state: 'hidden' | 'shown' | 'active';
}

/** A row of a pane, or the heading over one. */
export type PanelLine = { readonly row: Row } | { readonly tabs: readonly Tab[]; readonly remark?: string };

function Title({ tab: { key, title, state } }: { tab: Tab }): ReactNode {
  const at = title.toUpperCase().indexOf(key);
  const style: TextProps = {
    hidden: STYLES.quiet,
    shown: { ...STYLES.plain, bold: true },
    active: { color: COLOURS.screen, backgroundColor: COLOURS.frame, bold: true },
  }[state];
  return (
    <Text {...style}>
      {` ${title.slice(0, at)}`}
      <Text {...style} underline>
        {title[at]}
      </Text>
      {`${title.slice(at + 1)} `}
    </Text>
  );
}

function Line({ line, columns }: { line: PanelLine; columns: number }): ReactNode {
  return (
    <Box width={columns} height={1} overflow="hidden" backgroundColor={'row' in line ? COLOURS.panel : COLOURS.bar}>
      <Text wrap="truncate">
        {'row' in line
          ? line.row.map(([text, tone], index) => (
              <Text key={index} {...STYLES[tone]}>
                {printable(text)}
              </Text>
            ))
          : line.tabs.map((tab) => <Title key={tab.key} tab={tab} />)}
        {'tabs' in line && <Text {...STYLES.quiet}> {line.remark}</Text>}
      </Text>
    </Box>
  );
}

export class PanelPainter {
  private shown: string[] = [];

  forget(): void {
    this.shown = [];
  }

  changesFor(lines: readonly PanelLine[], left: number, columns: number): string {
    const contents = lines.map((line) => JSON.stringify(line));
    const changed = [...contents.keys()].filter((row) => contents[row] !== this.shown[row]);
    this.shown = contents;
    if (changed.length === 0) return '';
    const elements = changed.map((row) => <Line key={row} line={lines[row]} columns={columns} />);
    const rendered = render(<Box flexDirection="column">{elements}</Box>, columns);
    return KEEP_CURSOR + changed.map((row, index) => moveTo(left, row) + rendered[index]).join('') + RESTORE_CURSOR;
  }
}
