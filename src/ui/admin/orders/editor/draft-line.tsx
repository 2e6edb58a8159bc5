import { Box, chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { lineTotal } from '#domain/cart/pricing.ts';
import { colorNameAmong } from '#domain/catalogue/color-names.ts';
import { colorsOf, findColor, findOffer } from '#domain/catalogue/product.ts';
import { colorMessages } from '#domain/messages/colors.ts';
import { orderEditorMessages as messages } from '#domain/messages/order-editor.ts';
import { articleName } from '#domain/orders/changes.ts';
import { shortageOf } from '#domain/orders/correction.ts';
import { sourcesOf, type DraftEdit, type OrderDraft } from '#domain/orders/draft.ts';
import type { OrderLine, WantedLine } from '#domain/orders/lines.ts';
import { formatMoney } from '#domain/shared/money.ts';
import { MAX_STOCK } from '#domain/shared/typed-numbers.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import { QuantityStepper } from '#ui/kit/quantity-stepper.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';

interface DraftLineProps {
  draft: OrderDraft;
  line: OrderLine;
  index: number;
  error?: string;
  onEdit: (edit: DraftEdit) => void;
}

/** What was ordered stays among the choices, even when the product has since lost it. */
function including(choices: readonly string[], current: string): string[] {
  return [...new Set([...choices, current])];
}

export function DraftLine({ draft, line, index, error, onEdit }: DraftLineProps): ReactElement {
  const decimals = draft.rules.priceDecimals;
  const product = draft.catalogue.get(line.product);
  const offer = product && findOffer(product, line.size, decimals);
  const color = (product && findColor(product, line.color)) ?? line.color;
  const sizes = including(product?.sizes ?? [], line.size);
  const colors = including(product ? colorsOf(product) : [], color);
  const problem = error ?? shortageOf(line, draft.lines, sourcesOf(draft))?.message;
  const name = articleName(line);
  const facts = [
    messages.each(formatMoney(line.unit, decimals)),
    offer && offer.unit !== line.unit && messages.orderedPrice,
    offer && messages.inStock(offer.stock),
  ];
  const change = (choice: Partial<WantedLine>): void => {
    onEdit({ kind: 'change', index, choice });
  };
  return (
    <Stack as="li" gap="3" paddingBlockStart="4" borderBlockStartWidth="1px">
      <Flex gap="3" align="center">
        <Picture src={line.image} alt="" sizes="56px" boxSize="14" />
        <Box flex="1" minInlineSize={0}>
          <Text textStyle="label" overflowWrap="anywhere">
            <bdi>{name}</bdi>
          </Text>
          <Text textStyle="small" color="fg.muted">
            {facts.filter(Boolean).join(' · ')}
          </Text>
        </Box>
        <IconButton
          label={messages.remove(name)}
          icon={<Trash2 />}
          onClick={(event) => {
            focusPanelHeading(event.currentTarget);
            onEdit({ kind: 'remove', index });
          }}
        />
      </Flex>
      <Flex wrap="wrap" align="center" gap="3">
        {(sizes.length > 1 || colors.length > 1) && (
          <Flex flex="1 1 16rem" gap="3" css={{ '& > *': { flex: '1' } }}>
            {sizes.length > 1 && (
              <SelectField
                name={`size-${index}`}
                label={messages.sizeOf(line.name)}
                hideLabel
                value={line.size}
                options={sizes.map((size) => ({ value: size, label: size }))}
                onChange={(size) => {
                  change({ size });
                }}
              />
            )}
            {colors.length > 1 && (
              <SelectField
                name={`color-${index}`}
                label={messages.colorOf(line.name)}
                hideLabel
                value={color}
                options={colors.map((value) => ({
                  value,
                  label: colorNameAmong(value, colors, colorMessages),
                }))}
                onChange={(chosen) => {
                  change({ color: chosen });
                }}
              />
            )}
          </Flex>
        )}
        <QuantityStepper
          label={messages.quantityOf(name)}
          value={line.qty}
          max={MAX_STOCK}
          onChange={(qty) => {
            change({ qty });
          }}
        />
        <chakra.span marginInlineStart="auto" fontWeight="semibold" whiteSpace="nowrap">
          {formatMoney(lineTotal(line), decimals)}
        </chakra.span>
      </Flex>
      {problem && (
        <Text
          tabIndex={-1}
          data-invalid={error ? true : undefined}
          textStyle="small"
          fontWeight="medium"
          color="danger.fg"
        >
          {problem}
        </Text>
      )}
    </Stack>
  );
}
