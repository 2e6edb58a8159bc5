import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFilled } from '#domain/catalogue/product-draft.ts';
import {
  hasDetails,
  hasSizes,
  isComplete,
  type SizeFields,
} from '#domain/catalogue/product-form.ts';
import { MAX_SIZES } from '#domain/catalogue/product-limits.ts';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { Button } from '#ui/kit/button.tsx';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { AMOUNT_INPUT, COUNT_INPUT, plainField, sizeField, type Editor } from './editor.ts';
import { MoveButtons } from './move-buttons.tsx';
import { SizeDetails } from './size-details.tsx';

const messages = adminProductMessages.sizes;

export function SizesPanel({ editor }: { editor: Editor }): ReactElement {
  const { form, send } = editor;
  const loneSize = hasSizes(form) ? undefined : form.sizes[0];
  return (
    <Panel title={messages.title}>
      <Text textStyle="small" color="fg.muted" marginBlockStart="-2">
        {messages.intro}
      </Text>
      <Box marginBlock="2">
        <CheckboxField {...plainField(editor, 'hasSizeStock')} label={messages.ownStock} />
      </Box>
      {form.sizes.map((size, index) => (
        <SizeRow key={size.key} editor={editor} size={size} row={index + 1} />
      ))}
      <Flex direction="column" gap="2" marginBlockStart="1">
        {form.sizes.length < MAX_SIZES && (
          <Button
            variant="outline"
            size="sm"
            alignSelf="start"
            icon={<Plus />}
            onClick={() => {
              send({ type: 'form.sizeAdded' });
            }}
          >
            {messages.add}
          </Button>
        )}
        {loneSize && <SizeDetails editor={editor} size={loneSize} />}
      </Flex>
    </Panel>
  );
}

interface SizeRowProps {
  editor: Editor;
  size: SizeFields;
  row: number;
}

function SizeRow({ editor, size, row }: SizeRowProps): ReactElement {
  const { form } = editor;
  const { hasSizeStock } = form;
  const isLone = row === 1 && !hasSizes(form);
  const showsDetails = isComplete(size) || (hasDetails(size) && !isLone);
  const isHalfFilled = isFilled(size.name) !== isFilled(size.price);
  return (
    <Box
      paddingBlockStart="3"
      paddingBlockEnd={showsDetails ? '0' : '4'}
      borderBlockStartWidth="1px"
    >
      <Flex align="start" gap="1" marginInlineEnd="-2">
        <Grid
          flex="1"
          gap="3"
          alignItems="start"
          templateColumns={{ base: '1fr 1fr', sm: hasSizeStock ? '3fr 3fr 2fr' : '1fr 1fr' }}
        >
          <Box
            minInlineSize={0}
            gridColumn={hasSizeStock ? { base: 'span 2', sm: 'auto' } : undefined}
          >
            <TextField
              {...sizeField(editor, size, 'name')}
              label={messages.nameOf(row)}
              placeholder={row === 1 ? messages.example : undefined}
              maxLength={100}
              autoComplete="off"
            />
          </Box>
          <TextField
            {...sizeField(editor, size, 'price')}
            {...AMOUNT_INPUT}
            label={messages.price}
            aria-label={messages.priceOf(row)}
            end={adminProductMessages.currency}
          />
          {hasSizeStock && (
            <TextField
              {...sizeField(editor, size, 'stock')}
              {...COUNT_INPUT}
              label={messages.stock}
              aria-label={messages.stockOf(row)}
            />
          )}
        </Grid>
        <IconButton
          label={messages.remove(row)}
          icon={<X />}
          marginBlockStart="7"
          onClick={({ currentTarget }) => {
            focusPanelHeading(currentTarget);
            editor.send({ type: 'form.sizeRemoved', key: size.key });
          }}
        />
      </Flex>
      {isHalfFilled && (
        <Text textStyle="small" color="warning.fg" marginBlockStart="1.5">
          {messages.incomplete}
        </Text>
      )}
      <Box position="relative">
        {isComplete(size) && form.sizes.filter(isComplete).length > 1 && (
          <Flex position="absolute" insetBlockStart="0" insetInlineEnd="-2">
            <MoveButtons
              row={row}
              rows={form.sizes.length}
              labels={messages}
              onMove={(by) => {
                editor.send({ type: 'form.sizeMoved', key: size.key, by });
              }}
            />
          </Flex>
        )}
        {showsDetails && <SizeDetails editor={editor} size={size} />}
      </Box>
    </Box>
  );
}
