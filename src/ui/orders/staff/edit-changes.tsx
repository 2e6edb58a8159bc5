import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { OrderChange } from '#api/schema.d.ts';
import { orderEditMessages } from '#domain/messages/order-edits.ts';
import { Written } from '#ui/kit/written.tsx';

const messages = orderEditMessages.changes;

export function EditChanges({ changes }: { changes: readonly OrderChange[] }): ReactElement {
  return (
    <chakra.ul display="grid" gap="1" marginBlockStart="1">
      {changes.map(({ label, before, after }, index) => (
        <li key={index}>
          <bdi>{label}</bdi>
          {messages.colon}
          {before && (
            <chakra.del color="fg.muted">
              <bdi>
                <Written text={before} />
              </bdi>
            </chakra.del>
          )}
          {before && after && ' → '}
          {after && (
            <chakra.ins textDecoration="none" fontWeight="semibold">
              <bdi>
                <Written text={after} />
              </bdi>
            </chakra.ins>
          )}
          {before === '' && messages.added}
          {after === '' && messages.removed}
        </li>
      ))}
    </chakra.ul>
  );
}
