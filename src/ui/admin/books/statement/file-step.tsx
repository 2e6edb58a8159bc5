import { chakra, Stack } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { ACCEPTED_SHEETS } from '#domain/shared/sheet-files.ts';
import { couriersQuery } from '#machines/orders/events.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { CourierField } from '#ui/orders/staff/courier-field.tsx';
import { FileButton } from '../../catalogue/product-edit/file-button.tsx';
import type { StepProps } from './step.ts';

export function FileStep({ context, send }: StepProps): ReactElement {
  const { data: known = [] } = useRequest(couriersQuery);
  return (
    <Panel>
      <Stack gap="5">
        <CourierField
          known={known}
          hint={messages.courierHint}
          value={context.courier}
          onChange={(courier) => {
            send({ type: 'courier.typed', courier });
          }}
        />
        {context.problem && <Alert tone="danger">{context.problem.message}</Alert>}
        <Stack gap="2">
          <FileButton
            variant="soft"
            accept={ACCEPTED_SHEETS}
            onFiles={([file]) => {
              if (file) send({ type: 'file.chosen', file });
            }}
          >
            <FileUp size={18} />
            {messages.chooseFile}
          </FileButton>
          <chakra.p fontSize="sm" color="fg.muted">
            {messages.fileHint}
          </chakra.p>
        </Stack>
      </Stack>
    </Panel>
  );
}
