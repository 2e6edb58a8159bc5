import { AlarmClock, Check, PhoneMissed, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CallInput } from '#api/schema.d.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { Button, type ButtonProps } from '#ui/kit/button.tsx';
import { WORDS_ONLY_WHEN_NARROW } from '../../narrow-buttons.ts';
import type { CallProps } from './call-dialogs.tsx';

const LOOKS = {
  noAnswer: { variant: 'outline', size: 'sm', icon: <PhoneMissed /> },
  callBack: { variant: 'outline', size: 'sm', icon: <AlarmClock /> },
  cancel: { variant: 'outline', tone: 'danger', icon: <X /> },
  confirm: { icon: <Check /> },
} satisfies Record<CallInput['outcome'], ButtonProps>;

interface OutcomeButtonProps extends CallProps {
  outcome: CallInput['outcome'];
  version: number;
}

export function OutcomeButton(props: OutcomeButtonProps): ReactElement {
  const { outcome, version, snapshot, send } = props;
  return (
    <Button
      {...LOOKS[outcome]}
      paddingInline="1.5"
      whiteSpace="nowrap"
      css={WORDS_ONLY_WHEN_NARROW}
      loading={snapshot.hasTag('busy') && snapshot.context.call.outcome === outcome}
      onClick={() => {
        send({ type: 'outcome.tapped', outcome, version });
      }}
    >
      {deskMessages.card[outcome]}
    </Button>
  );
}
