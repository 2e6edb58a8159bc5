import { Flex } from '@chakra-ui/react';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';

export function CashNote(): ReactElement {
  const texts = useTexts();
  return (
    <Flex align="center" gap="2" textStyle="label" color="success.fg">
      <Banknote size={22} />
      {texts.common.cashOnDelivery}
    </Flex>
  );
}
