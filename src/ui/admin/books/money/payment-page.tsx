import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearch } from 'wouter';
import { readMoneyAddress } from '#domain/books/money-links.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { MONEY_PATH } from '#domain/shared/admin-links.ts';
import { courierPaymentMachine } from '#machines/books/courier-payment.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { LeaveGuard } from '#ui/kit/leave-guard.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Skeleton } from '#ui/kit/skeleton.tsx';
import { LoadFailure } from '../../load-failure.tsx';
import { EmptyNote } from '../dashboard/empty-note.tsx';
import { PaymentForm } from './payment-form.tsx';

const text = moneyMessages.payment;

function CourierPayment({ courier }: { courier: string }): ReactElement {
  const [snapshot, send] = useScreen(courierPaymentMachine, { courier });
  const { context } = snapshot;
  const hasParcels = context.parcels.length > 0;
  return (
    <Page
      title={text.title(context.courier)}
      intro={hasParcels && text.intro}
      back={{ href: MONEY_PATH, label: moneyMessages.title }}
      measure="medium"
    >
      {snapshot.matches('loading') && !hasParcels && <Skeleton blockSize="96" borderRadius="xl" />}
      {snapshot.matches('unavailable') && context.failure && (
        <LoadFailure
          failure={context.failure}
          onRetry={() => {
            send({ type: 'retry.requested' });
          }}
        />
      )}
      {snapshot.matches('ticking') && !hasParcels && (
        <EmptyNote icon={PackageCheck}>{text.empty}</EmptyNote>
      )}
      {hasParcels && !snapshot.matches('unavailable') && (
        <PaymentForm
          context={context}
          send={send}
          isBusy={snapshot.hasTag('busy')}
          isConfirming={snapshot.matches('confirmingGap')}
        />
      )}
      <LeaveGuard when={snapshot.matches('ticking') && context.draft.ticked.length > 0} />
    </Page>
  );
}

export default function PaymentPage(): ReactElement {
  const { courier = '' } = readMoneyAddress(useSearch());
  return <CourierPayment key={courier} courier={courier} />;
}
