/** The start menu, a game's keys, a page of text, and the menu that opens over a machine. */
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { REWIND_HINT } from '#hosts/rewind/rewinder.ts';
import type { Hint } from '#hosts/status.ts';
import type { Game } from '#session/games.ts';
import type { Size } from '../picture/cells.ts';
import { Choices, type Choice } from './choices.tsx';
import { StatusBar } from './status-bar.tsx';
import { BACK, CHOOSING_CONTROLS, COLOURS, MENU_KEY } from './theme.ts';

export const PAUSE_MENU_WIDTH = 52;
const PAGE_WIDTH = 74;
/** A shorter window has no room for the logo, and cramps a game. */
const ROOMY_ROWS = 20;
/** A section's gap and title. */
const SECTION_ROWS = 2;
/** Those, the gap below the menu, and the status bar. */
const MENU_MARGIN_ROWS = SECTION_ROWS + 2;

const LOGO = [
  ['▄█▄▄ ', ' █   ', ' ▀▄▄ ', '     '],
  ['▄   ▄ ', '█   █ ', ' ▀▀▀█ ', ' ▀▀▀  '],
  ['▄▄▄▄  ', '█   █ ', '█▄▄▄▀ ', '▀     '],
  [' ▄▄▄  ', '█▄▄▄█ ', '▀▄▄▄  ', '      '],
  [' ▀  ', '▀█  ', '▄█▄ ', '    '],
  ['▄▄▄▄ ', '█   █', '█   █', '     '],
];
const LOGO_COLOURS = [196, 208, 220, 46, 51, 39].map((colour) => `ansi256(${colour})`);

function Logo(): ReactNode {
  return (
    <Box>
      {LOGO.map((letter, index) => (
        <Text key={index} color={LOGO_COLOURS[index]}>
          {letter.join('\n')}
        </Text>
      ))}
    </Box>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text color={COLOURS.frame} bold>
        {title}
      </Text>
      {children}
    </Box>
  );
}

export function Page({ size, controls, children }: { size: Size; controls: Hint[]; children: ReactNode }): ReactNode {
  return (
    <Box flexDirection="column" width={size.columns} backgroundColor={COLOURS.screen}>
      <Box height={size.rows - 1} justifyContent="center" alignItems="center" overflow="hidden">
        <Box flexDirection="column" width={Math.min(PAGE_WIDTH, size.columns)}>
          {children}
        </Box>
      </Box>
      <StatusBar controls={controls} columns={size.columns} />
    </Box>
  );
}

function KeyTable({ keys }: { keys: readonly Hint[] }): ReactNode {
  const width = Math.max(...keys.map(([name]) => name.length));
  return keys.map(([name, action]) => (
    <Text key={name} color={COLOURS.text} wrap="truncate">
      <Text color={COLOURS.accent} bold>{`  ${name.padEnd(width)}  `}</Text>
      {action}
    </Text>
  ));
}

interface StartMenuProps {
  readonly size: Size;
  readonly games: readonly Choice[];
  readonly prompts: readonly Choice[];
  readonly selected: Choice;
}

export function StartMenu({ size, games, prompts, selected }: StartMenuProps): ReactNode {
  return (
    <Page size={size} controls={[...CHOOSING_CONTROLS, ['Q', 'quit']]}>
      {size.rows >= ROOMY_ROWS && (
        <Box flexDirection="column" alignItems="center">
          <Logo />
          <Text color={COLOURS.quiet} wrap="truncate">
            The BASIC of 1980s magazines, as the real machines ran it
          </Text>
        </Box>
      )}
      <Section title="Play a game">
        <Choices choices={games} selected={selected} labelWidth={10} />
      </Section>
      <Section title="Type in a program">
        <Choices choices={prompts} selected={selected} labelWidth={10} />
      </Section>
    </Page>
  );
}

export function KeysPage({ size, game }: { size: Size; game: Game }): ReactNode {
  return (
    <Page size={size} controls={[['Enter', 'play'], BACK]}>
      <Section title={game.title}>
        <Text color={COLOURS.text}>{game.summary}</Text>
      </Section>
      <Section title="Keys">
        <KeyTable keys={[...game.keys, REWIND_HINT, [MENU_KEY, 'pause, restart, change speed or quit']]} />
      </Section>
      <Box marginTop={1}>
        <Text color={COLOURS.screen} backgroundColor={COLOURS.accent} bold>
          {' Press Enter to play '}
        </Text>
        {size.rows < ROOMY_ROWS && <Text color={COLOURS.quiet}> It looks better in a taller window.</Text>}
      </Box>
    </Page>
  );
}

export function TextPage({ size, label, lines }: { size: Size; label: string; lines: readonly string[] }): ReactNode {
  const controls: Hint[] = [['↑↓ PgUp PgDn', 'move'], BACK];
  return (
    <Box flexDirection="column" width={size.columns} backgroundColor={COLOURS.screen}>
      <Box height={size.rows - 1}>
        <Text color={COLOURS.text}>{lines.map((line) => line.slice(0, size.columns)).join('\n')}</Text>
      </Box>
      <StatusBar label={label} controls={controls} columns={size.columns} />
    </Box>
  );
}

interface PauseMenuProps {
  readonly size: Size;
  readonly title: string;
  readonly choices: readonly Choice[];
  readonly selected: Choice;
  readonly keys?: readonly Hint[];
}

/** A short window loses the game's keys, and then shows only the choices around the selected one. */
export function PauseMenu({ size, title, choices, selected, keys }: PauseMenuProps): ReactNode {
  const room = Math.max(size.rows - MENU_MARGIN_ROWS, 1);
  const first = Math.max(choices.indexOf(selected) - room + 1, 0);
  const more = [first > 0 && '↑', first + room < choices.length && '↓'].filter(Boolean).join('');
  return (
    <Box flexDirection="column" width="100%" paddingX={2} paddingBottom={1} backgroundColor={COLOURS.panel}>
      <Section title={more ? `${title} · ${more} more` : title}>
        <Choices choices={choices.slice(first, first + room)} selected={selected} labelWidth={14} />
      </Section>
      {keys && choices.length + keys.length + SECTION_ROWS <= room && (
        <Section title="Keys">
          <KeyTable keys={keys} />
        </Section>
      )}
    </Box>
  );
}
