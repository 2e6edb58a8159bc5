import { Flex } from '@chakra-ui/react';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { layoutMessages } from '#domain/messages/layout.ts';
import { useIsOffline } from '#ui/actors/app-context.ts';

/** Hangs under the header's bar, over the page, so that a flickering network moves nothing. */
export function OfflineBanner(): ReactElement {
  const isOffline = useIsOffline();
  return (
    <Flex aria-live="polite" justify="center" paddingInline="2">
      {isOffline && (
        <Flex
          align="center"
          gap="2"
          paddingInline="3"
          paddingBlock="1"
          bg="warning.solid"
          color="warning.contrast"
          borderEndStartRadius="md"
          borderEndEndRadius="md"
          fontSize="xs"
          fontWeight="semibold"
          animation="fade-in {durations.moderate}"
        >
          <WifiOff size={15} />
          {layoutMessages.offline}
        </Flex>
      )}
    </Flex>
  );
}
