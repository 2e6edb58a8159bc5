import { chakra, Grid } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SizeFields } from '#domain/catalogue/product-form.ts';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { TextField } from '#ui/kit/text-field.tsx';
import { AMOUNT_INPUT, COUNT_INPUT, sizeField, type Editor } from './editor.ts';

const messages = adminProductMessages.details;
const CODE_INPUT = { maxLength: 64, autoComplete: 'off', spellCheck: false } as const;

function unfold(inside: HTMLElement | null): void {
  const details = inside?.closest('details');
  if (details) details.open = true;
}

export function SizeDetails({ editor, size }: { editor: Editor; size: SizeFields }): ReactElement {
  const sku = sizeField(editor, size, 'sku');
  const barcode = sizeField(editor, size, 'barcode');
  const weight = sizeField(editor, size, 'weight');
  const formerPrice = sizeField(editor, size, 'formerPrice');
  const hasError = [sku, barcode, weight, formerPrice].some(({ error }) => error !== undefined);
  return (
    <chakra.details
      // Opened by hand: an `open` prop would fold it again as soon as the admin corrects the field.
      ref={(details: HTMLDetailsElement | null) => {
        if (hasError) unfold(details);
      }}
      css={{ '&[open] > summary > svg': { rotate: '90deg' } }}
    >
      <chakra.summary
        display="flex"
        alignItems="center"
        gap="1"
        inlineSize="fit"
        // Clear of the arrows that move its row.
        maxInlineSize="calc(100% - 5.25rem)"
        minBlockSize="target"
        borderRadius="sm"
        textStyle="small"
        color="brand.fg"
        fontWeight="medium"
        cursor="pointer"
      >
        <ChevronRight size={16} style={{ flexShrink: 0 }} />
        {messages.summary}
      </chakra.summary>
      <Grid
        // Once only, so that the admin may fold it.
        ref={size.formerPrice === '' ? undefined : unfold}
        templateColumns={{ sm: '1fr 1fr' }}
        alignItems="start"
        gap="3"
        marginBlockEnd="4"
        padding="4"
        bg="bg.subtle"
        borderRadius="lg"
      >
        <TextField {...sku} {...CODE_INPUT} label={messages.sku} />
        <TextField {...barcode} {...CODE_INPUT} label={messages.barcode} inputMode="numeric" />
        <TextField {...weight} {...COUNT_INPUT} label={messages.weight} end={messages.grams} />
        <TextField
          {...formerPrice}
          {...AMOUNT_INPUT}
          label={messages.formerPrice}
          hint={messages.formerPriceHint}
          end={adminProductMessages.currency}
        />
      </Grid>
    </chakra.details>
  );
}
