import type { ReactElement } from 'react';
import type { PricingRules, Totals } from '#domain/cart/pricing.ts';
import type { Millimes } from '#domain/shared/money.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { SummaryList } from '#ui/kit/summary-list.tsx';

interface TotalsListProps {
  totals: Totals;
  rules: Pick<PricingRules, 'taxRate' | 'pricesIncludeTax' | 'priceDecimals'>;
  /** The cart names the shipping fee apart, as something to come. */
  beforeShipping?: boolean;
}

export function TotalsList({ totals, rules, beforeShipping }: TotalsListProps): ReactElement {
  const texts = useTexts();
  const messages = texts.orderPage.totals;
  const money = (amount: Millimes): string => texts.formats.money(amount, rules.priceDecimals);
  const taxLabel = rules.pricesIncludeTax ? messages.includedTax : messages.tax;
  const rows = [
    { label: messages.items, value: money(totals.items) },
    { label: taxLabel(texts.formats.rate(rules.taxRate)), value: money(totals.tax) },
  ];
  const shipping = {
    label: messages.shipping,
    value: totals.shipping === 0 ? messages.free : money(totals.shipping),
  };
  const total =
    beforeShipping && totals.shipping > 0
      ? { label: messages.beforeShipping, value: money(totals.total - totals.shipping) }
      : { label: messages.total, value: money(totals.total) };
  return <SummaryList rows={beforeShipping ? rows : [...rows, shipping]} total={total} />;
}
