import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';

interface ProgressBarProps extends BoxProps {
  label: string;
  /** Absent while the end is unknown. */
  percent: number | undefined;
}

export function ProgressBar({ label, percent, ...rest }: ProgressBarProps): ReactElement {
  return (
    <Box
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      blockSize="2.5"
      bg="bg.muted"
      borderRadius="full"
      overflow="hidden"
      {...rest}
    >
      <Box
        blockSize="full"
        bg="brand.solid"
        transition="inline-size 0.2s"
        style={{ inlineSize: `${percent ?? 0}%` }}
      />
    </Box>
  );
}
