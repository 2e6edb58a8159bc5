import { chakra, Text } from '@chakra-ui/react';
import { AlarmClock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Desk } from '#api/schema.d.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { momentOf } from '#domain/orders/call-back.ts';
import { orderPath } from '#domain/shared/links.ts';
import { useApp } from '#ui/actors/app-context.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Row } from '../../books/dashboard/row.tsx';

const text = deskMessages.queue;

export function LaterList({ postponed, later }: Pick<Desk, 'postponed' | 'later'>): ReactElement {
  const { clock } = useApp();
  const { isOpen, toggle, dismiss } = useDisclosure();
  return (
    <>
      <Button
        variant="outline"
        size="sm"
        icon={<AlarmClock />}
        paddingInline="3"
        disabled={postponed === 0}
        onClick={toggle}
      >
        {text.later(postponed)}
      </Button>
      <Dialog shape="sheet" open={isOpen} title={text.laterTitle} onClose={dismiss}>
        <Text color="fg.muted">{text.laterText}</Text>
        <chakra.ul marginBlockStart="2">
          {later.map(({ _id, number, name, callBackAt }) => (
            <Row key={_id} href={orderPath(_id)} title={name} detail={deskMessages.number(number)}>
              {momentOf(callBackAt, clock.now())}
            </Row>
          ))}
        </chakra.ul>
        {postponed > later.length && <Text>{text.laterRest(postponed - later.length)}</Text>}
      </Dialog>
    </>
  );
}
