import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { orderPath } from '#domain/shared/links.ts';
import { copyLink } from '#machines/shared/copy-link.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { Button } from '#ui/kit/button.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

export function TrackingLink({ orderId }: { orderId: string }): ReactElement {
  const texts = useTexts();
  const messages = texts.orderPage.tracking;
  const link = useApp().navigation.origin + orderPath(orderId);
  const { request } = useCommand();
  return (
    <Panel display="grid" gap="4">
      <TextField
        name="trackingLink"
        label={messages.label}
        hint={messages.hint}
        value={link}
        readOnly
        style={{ textOverflow: 'ellipsis' }}
        onChange={() => undefined}
        onFocus={(event) => {
          event.target.select();
        }}
      />
      <Button
        variant="soft"
        icon={<Copy />}
        onClick={() => {
          request(copyLink(link, texts.orderPage.tracking));
        }}
      >
        {messages.copy}
      </Button>
    </Panel>
  );
}
