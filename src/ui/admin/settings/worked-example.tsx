import { chakra, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { missingForFreeShipping, priceOrder, type PricingRules } from '#domain/cart/pricing.ts';
import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import { formatMoney, formatRate, toMillimes, type Millimes } from '#domain/shared/money.ts';
import { SummaryList } from '#ui/kit/summary-list.tsx';

const messages = adminSettingsMessages.example;
const SAMPLE_CART = [{ unit: toMillimes(50), qty: 1 }];

export function WorkedExample({ rules }: { rules: PricingRules | undefined }): ReactElement {
  return (
    <Stack gap="3" padding={{ base: '4', sm: '5' }} bg="bg.subtle" borderRadius="lg">
      <chakra.h3 textStyle="label">{messages.title}</chakra.h3>
      {rules ? <Receipt rules={rules} /> : <Text color="fg.muted">{messages.unreadable}</Text>}
    </Stack>
  );
}

function Receipt({ rules }: { rules: PricingRules }): ReactElement {
  const totals = priceOrder(SAMPLE_CART, rules);
  const { items, tax, shipping, total } = totals;
  const money = (amount: Millimes): string => formatMoney(amount, rules.priceDecimals);
  const taxLabel = rules.pricesIncludeTax ? messages.taxIncluded : messages.tax;
  return (
    <>
      <SummaryList
        rows={[
          { label: messages.items, value: money(items) },
          { label: taxLabel(formatRate(rules.taxRate)), value: money(tax) },
          { label: messages.shipping, value: shipping === 0 ? messages.free : money(shipping) },
        ]}
        total={{ label: messages.total, value: money(total) }}
      />
      {shipping > 0 && (
        <Text textStyle="small" color="fg.muted">
          {messages.freeFrom(money(items + missingForFreeShipping(totals, rules)))}
        </Text>
      )}
    </>
  );
}
