import { chakra, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { EventFromLogic, SnapshotFrom } from 'xstate';
import { deskMessages } from '#domain/messages/desk.ts';
import { callBackChoices, readTunisTime, timeOf } from '#domain/orders/call-back.ts';
import type { deskCallMachine } from '#machines/orders/desk/call.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Form } from '#ui/kit/form.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

const { callBack, cancellation } = deskMessages;

export interface CallProps {
  number: number;
  snapshot: SnapshotFrom<typeof deskCallMachine>;
  send: (event: EventFromLogic<typeof deskCallMachine>) => void;
}

function TimeChoice({ snapshot, send }: CallProps): ReactElement {
  const { clock } = useApp();
  const { typedTime, failure } = snapshot.context;
  const error = failure?.fields.callBackAt;
  return (
    <Form
      busy={snapshot.hasTag('busy')}
      error={error ? undefined : failure?.message}
      onSubmit={() => {
        send({ type: 'time.chosen', at: readTunisTime(typedTime) });
      }}
    >
      <Grid gap="2">
        {callBackChoices(clock.now()).map(({ label, at }) => (
          <Button
            key={label}
            variant="soft"
            justifyContent="space-between"
            onClick={() => {
              send({ type: 'time.chosen', at });
            }}
          >
            {label} <chakra.span fontWeight="normal">{timeOf(at)}</chakra.span>
          </Button>
        ))}
      </Grid>
      <Stack gap="2">
        <TextField
          type="datetime-local"
          name="callBackAt"
          label={callBack.other}
          value={typedTime}
          error={error}
          onChange={(text) => {
            send({ type: 'time.typed', text });
          }}
        />
        <Button type="submit" variant="outline" loading={snapshot.hasTag('busy')}>
          {callBack.submit}
        </Button>
      </Stack>
    </Form>
  );
}

function ReasonChoice({ snapshot, send }: CallProps): ReactElement {
  const { call, failure } = snapshot.context;
  return (
    <Stack gap="2">
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <Text marginBlockEnd="2">{cancellation.text}</Text>
      {cancellation.reasons.map((note) => (
        <Button
          key={note}
          variant="soft"
          tone="danger"
          loading={snapshot.hasTag('busy') && call.note === note}
          onClick={() => {
            send({ type: 'reason.chosen', note });
          }}
        >
          {note}
        </Button>
      ))}
    </Stack>
  );
}

/** Each stays open until the server has answered. */
export function CallDialogs(props: CallProps): ReactElement {
  const { number, snapshot, send } = props;
  const asked = snapshot.matches('idle') ? undefined : snapshot.context.call.outcome;
  const dismiss = (): void => {
    send({ type: 'dialog.dismissed' });
  };
  const keep = (
    <Button variant="outline" data-autofocus onClick={dismiss}>
      {cancellation.keep}
    </Button>
  );
  return (
    <>
      <Dialog
        shape="sheet"
        open={asked === 'callBack'}
        title={callBack.title(number)}
        onClose={dismiss}
      >
        <TimeChoice {...props} />
      </Dialog>
      <Dialog
        shape="sheet"
        open={asked === 'cancel'}
        title={cancellation.title(number)}
        footer={keep}
        onClose={dismiss}
      >
        <ReasonChoice {...props} />
      </Dialog>
    </>
  );
}
