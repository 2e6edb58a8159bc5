import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { plainField, type Editor } from './editor.ts';

export function PresentationPanel({ editor }: { editor: Editor }): ReactElement {
  return (
    <Panel title={messages.presentation}>
      <Stack gap="5">
        <TextField
          {...plainField(editor, 'name')}
          label={messages.name}
          maxLength={200}
          autoComplete="off"
        />
        <TextAreaField
          {...plainField(editor, 'description')}
          label={messages.description}
          maxLength={10_000}
          rows={5}
        />
      </Stack>
    </Panel>
  );
}
