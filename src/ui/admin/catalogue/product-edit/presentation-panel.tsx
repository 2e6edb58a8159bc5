import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { FREE_TEXTS, PRODUCT_FIELDS } from '#domain/catalogue/product-fields.ts';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { freeTextLabels } from '#domain/messages/product-fields.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { plainField, type Editor } from './editor.ts';

const LABELS = { name: messages.name, ...freeTextLabels };

export function PresentationPanel({ editor }: { editor: Editor }): ReactElement {
  return (
    <Panel title={messages.presentation}>
      <Stack gap="5">
        {(['name', ...FREE_TEXTS] as const).map((name) => {
          const { longest, lines } = PRODUCT_FIELDS[name];
          const field = { ...plainField(editor, name), label: LABELS[name], maxLength: longest };
          return lines > 1 ? (
            <TextAreaField key={name} {...field} rows={lines} />
          ) : (
            <TextField key={name} {...field} autoComplete="off" />
          );
        })}
      </Stack>
    </Panel>
  );
}
