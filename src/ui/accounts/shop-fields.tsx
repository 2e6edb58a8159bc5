import { Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { priceOrder, type PricingRules } from '#domain/cart/pricing.ts';
import { toMillimes } from '#domain/shared/money.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { previewSettings, type SetupValues } from '#machines/accounts/setup.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import type { FormView } from '#ui/actors/use-form.ts';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { FieldGrid } from '#ui/kit/field-grid.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

const SAMPLE_CART = [{ unit: toMillimes(50), qty: 1 }];

function exampleFor(rules: PricingRules, texts: Texts): string {
  const messages = texts.account.setup;
  const { items, shipping, total } = priceOrder(SAMPLE_CART, rules);
  return messages.example(
    texts.formats.money(items),
    texts.formats.money(shipping),
    texts.formats.money(total),
  );
}

export function ShopFields({ form }: { form: FormView<SetupValues> }): ReactElement {
  const texts = useTexts();
  const messages = texts.account.setup;
  const { field } = form;
  const preview = previewSettings(form.values);
  const number = { required: true, inputMode: 'decimal', autoComplete: 'off' } as const;
  return (
    <Stack gap="5">
      <TextField
        {...field('settings.shopName')}
        label={messages.shopName}
        required
        autoComplete="organization"
      />
      <FieldGrid>
        <TextField
          {...field('settings.shippingFee')}
          {...number}
          label={messages.shippingFee}
          end={messages.dinars}
        />
        <TextField
          {...field('settings.freeShippingAbove')}
          {...number}
          label={messages.freeShippingAbove}
          end={messages.dinars}
        />
        <TextField {...field('settings.taxRate')} {...number} label={messages.taxRate} end="%" />
      </FieldGrid>
      <CheckboxField {...field('settings.pricesIncludeTax')} label={messages.pricesIncludeTax} />
      {preview && (
        <Text bg="bg.subtle" borderRadius="lg" padding="4">
          {exampleFor(preview, texts)}
        </Text>
      )}
    </Stack>
  );
}
