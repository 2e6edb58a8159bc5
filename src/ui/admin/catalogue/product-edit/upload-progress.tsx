import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { ProgressBar } from '#ui/kit/progress-bar.tsx';

const messages = adminProductMessages.pictures;

interface UploadProgressProps {
  row: number;
  fileName: string;
  /** Absent while the file waits for its turn. */
  fraction: number | undefined;
}

export function UploadProgress({ row, fileName, fraction }: UploadProgressProps): ReactElement {
  const percent = Math.floor((fraction ?? 0) * 100);
  const underWay = percent < 100 ? messages.sending(percent) : messages.processing;
  const status = fraction === undefined ? messages.waiting : underWay;
  return (
    <Box marginBlockStart="2">
      <Flex justify="space-between" gap="3" textStyle="small" color="fg.muted">
        <Text truncate>{fileName}</Text>
        <Text flexShrink={0}>{status}</Text>
      </Flex>
      <ProgressBar
        label={messages.progressOf(row)}
        percent={percent}
        aria-valuetext={status}
        blockSize="1.5"
        marginBlockStart="1"
      />
    </Box>
  );
}
