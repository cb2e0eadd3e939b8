import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Key } from '#base/keyboard.ts';
import { COLOURS } from './theme.ts';

export interface Choice {
  /** Chooses it at once. */
  readonly key: Key;
  readonly label: string;
  readonly detail?: string;
}

interface Props {
  readonly choices: readonly Choice[];
  readonly selected: Choice;
  readonly labelWidth: number;
}

export function Choices({ choices, selected, labelWidth }: Props): ReactNode {
  return choices.map((choice) => {
    const isSelected = choice === selected;
    const colour = (usual: string): string => (isSelected ? COLOURS.screen : usual);
    return (
      <Box key={choice.key} backgroundColor={isSelected ? COLOURS.accent : undefined}>
        <Text wrap="truncate">
          <Text color={colour(COLOURS.accent)}>{`${isSelected ? '>' : ' '} ${choice.key}  `}</Text>
          <Text color={colour(COLOURS.text)} bold>
            {choice.label.padEnd(labelWidth)}
          </Text>
          <Text color={colour(COLOURS.quiet)}>{choice.detail}</Text>
        </Text>
      </Box>
    );
  });
}
