import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { adminProductMessages } from '#domain/messages/admin-product.ts';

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
      <Box
        role="progressbar"
        aria-label={messages.progressOf(row)}
        aria-valuenow={percent}
        aria-valuetext={status}
        blockSize="1.5"
        marginBlockStart="1"
        bg="bg.muted"
        borderRadius="full"
        overflow="hidden"
      >
        <Box
          blockSize="full"
          bg="brand.solid"
          transition="inline-size 0.2s"
          style={{ inlineSize: `${percent}%` }}
        />
      </Box>
    </Box>
  );
}
