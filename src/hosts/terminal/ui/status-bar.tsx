import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Hint } from '#hosts/status.ts';
import { COLOURS } from './theme.ts';

export interface Status {
  /** The machine, and its speed. */
  readonly label?: string;
  /** Takes the place of the hints, and of the controls and the label if it needs the room. */
  readonly notice?: string;
  /** The program's own keys. As many are shown as fit. */
  readonly hints?: readonly Hint[];
  /** typein's keys. */
  readonly controls: readonly Hint[];
}

const widthOf = (hints: readonly Hint[]): number => hints.reduce((sum, hint) => sum + hint.join(' ').length + 2, 0);

const withoutAsides = ([keys, action]: Hint): Hint => [keys, action.replace(/ \(.*?\)/g, '')];

function Hints({ hints }: { hints: readonly Hint[] }): ReactNode {
  return hints.map(([keys, action]) => (
    <Text key={keys} color={COLOURS.quiet}>
      {' '}
      <Text color={COLOURS.text} bold>
        {keys}
      </Text>{' '}
      {action}{' '}
    </Text>
  ));
}

export function StatusBar({
  label = 'typein',
  notice,
  hints = [],
  controls,
  columns,
}: Status & { columns: number }): ReactNode {
  const noticeWidth = notice === undefined ? 0 : notice.length + 1;
  // The answers to a question matter more than the machine's name.
  const answersWidth = notice !== undefined && controls.length > 1 ? widthOf(controls) : 0;
  const labelWidth = label.length + 2 + noticeWidth + answersWidth <= columns ? label.length + 2 : 0;
  const room = columns - labelWidth - widthOf(controls);
  const brief = hints.map(withoutAsides);
  const fitting = brief.filter((_, index) => widthOf(brief.slice(0, index + 1)) <= room);
  return (
    <Box width={columns} height={1} overflow="hidden" backgroundColor={COLOURS.bar}>
      <Box flexShrink={0} display={labelWidth > 0 ? 'flex' : 'none'}>
        <Text color={COLOURS.screen} backgroundColor={COLOURS.frame} bold>{` ${label} `}</Text>
      </Box>
      <Box flexGrow={1}>
        <Text color={COLOURS.accent} wrap="truncate">
          {notice === undefined ? <Hints hints={fitting} /> : ` ${notice}`}
        </Text>
      </Box>
      {(notice === undefined || notice.length < room) && (
        <Text wrap="truncate">
          <Hints hints={controls} />
        </Text>
      )}
    </Box>
  );
}
