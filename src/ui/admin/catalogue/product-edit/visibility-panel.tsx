import type { ReactElement } from 'react';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { plainField, type Editor } from './editor.ts';

export function VisibilityPanel({ editor }: { editor: Editor }): ReactElement {
  const hint = editor.form.active ? messages.activeHint : messages.inactiveHint;
  return (
    <Panel title={messages.visibility}>
      <CheckboxField {...plainField(editor, 'active')} label={messages.active} hint={hint} />
    </Panel>
  );
}
