import { Flex } from '@chakra-ui/react';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { worksTheDesk } from '#domain/accounts/roles.ts';
import { useIsOffline, useTexts, useUser } from '#ui/actors/app-context.ts';

/** Straddles the header's edge, so that it hides no label and a flickering network moves nothing. */
export function OfflineBanner(): ReactElement {
  const texts = useTexts();
  const isOffline = useIsOffline();
  const user = useUser();
  return (
    <Flex aria-live="polite" justify="center" paddingInline="2" pointerEvents="none">
      {isOffline && (
        <Flex
          align="center"
          gap="2"
          paddingInline="3"
          paddingBlock="1"
          bg="warning.solid"
          color="warning.contrast"
          borderRadius="full"
          transform="translateY(-50%)"
          fontSize="xs"
          fontWeight="semibold"
          animation="fade-in {durations.moderate}"
        >
          <WifiOff size={15} />
          {worksTheDesk(user) ? texts.layout.adminOffline : texts.layout.offline}
        </Flex>
      )}
    </Flex>
  );
}
