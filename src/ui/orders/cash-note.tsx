import { Flex } from '@chakra-ui/react';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { commonMessages } from '#domain/messages/common.ts';

export function CashNote(): ReactElement {
  return (
    <Flex align="center" gap="2" textStyle="label" color="success.fg">
      <Banknote size={22} />
      {commonMessages.cashOnDelivery}
    </Flex>
  );
}
