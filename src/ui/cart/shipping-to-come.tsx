import { Box, chakra, Flex, Text } from '@chakra-ui/react';
import { Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { missingForFreeShipping, type PricingRules, type Totals } from '#domain/cart/pricing.ts';
import { useMoney, useTexts } from '#ui/actors/app-context.ts';

interface ShippingToComeProps {
  totals: Totals;
  rules: PricingRules;
}

export function ShippingToCome({ totals, rules }: ShippingToComeProps): ReactElement {
  const messages = useTexts().cartPage;
  const money = useMoney();
  const missing = missingForFreeShipping(totals, rules);
  const isFree = missing === 0;
  const share = isFree ? 1 : totals.items / (totals.items + missing);
  return (
    <Box colorPalette={isFree ? 'success' : 'brand'} bg="bg.panel" borderRadius="lg" padding="4">
      <Flex gap="2.5" textStyle="label">
        <chakra.span color="colorPalette.fg">
          <Truck size={20} />
        </chakra.span>
        {isFree ? messages.freeShipping : messages.shippingToCome(money(totals.shipping))}
      </Flex>
      <Box aria-hidden blockSize="1.5" marginBlockStart="3" bg="bg.muted" borderRadius="full">
        <Box
          blockSize="100%"
          bg="colorPalette.solid"
          borderRadius="full"
          transitionProperty="inline-size"
          transitionDuration="slow"
          style={{ inlineSize: `${share * 100}%` }}
        />
      </Box>
      {!isFree && (
        <Text textStyle="small" color="fg.muted" marginBlockStart="2.5">
          {Object.keys(rules.governorateFees).length > 0 && `${messages.dependsOnGovernorate} `}
          {messages.missing(money(missing))}
        </Text>
      )}
    </Box>
  );
}
