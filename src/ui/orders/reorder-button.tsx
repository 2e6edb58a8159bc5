import { chakra } from '@chakra-ui/react';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order } from '#api/schema.d.ts';
import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { CART_PATH } from '#domain/shared/links.ts';
import { reorderMachine } from '#machines/cart/reorder.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

export function ReorderButton({ order }: { order: Order }): ReactElement {
  const texts = useTexts();
  const messages = texts.reorder;
  const [snapshot, send] = useScreen(reorderMachine, { articles: order.orderItems });
  const { addedUnits = 0, remarks = [] } = snapshot.context.outcome ?? {};
  const hasAdded = snapshot.matches({ reporting: 'addedWithChanges' });
  return (
    <>
      <Button
        variant="outline"
        size="sm"
        icon={<RotateCcw />}
        aria-label={messages.actionOn(order.number)}
        loading={snapshot.hasTag('busy')}
        onClick={() => {
          send({ type: 'reorder.requested' });
        }}
      >
        {messages.action}
      </Button>
      <Dialog
        open={snapshot.matches('reporting')}
        title={hasAdded ? messages.changedTitle : messages.nothingTitle}
        onClose={() => {
          send({ type: 'report.dismissed' });
        }}
        footer={
          <ButtonLink href={hasAdded ? CART_PATH : SHOP_PATH}>
            {hasAdded ? texts.cart.seeCart : texts.orderPage.toShop}
          </ButtonLink>
        }
      >
        {hasAdded && (
          <Alert tone="success" marginBlockEnd="4">
            {messages.added(addedUnits)}
          </Alert>
        )}
        <chakra.ul display="grid" gap="2" listStyleType="disc" paddingInlineStart="5">
          {remarks.map((remark) => (
            <li key={remark}>{remark}</li>
          ))}
        </chakra.ul>
      </Dialog>
    </>
  );
}
