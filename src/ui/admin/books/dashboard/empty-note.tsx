import { chakra, Flex } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

export function EmptyNote({
  icon: Icon,
  children,
}: {
  icon: LucideIcon;
  children: string;
}): ReactElement {
  return (
    <Flex
      direction="column"
      align="center"
      gap="3"
      paddingBlock="4"
      color="fg.muted"
      textAlign="center"
    >
      <chakra.span padding="3" paddingBlockStart="5" bg="bg.subtle" borderTopRadius="full">
        <Icon size={24} />
      </chakra.span>
      <p>{children}</p>
    </Flex>
  );
}
