import { Flex, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { orderPath } from '#domain/shared/links.ts';
import { receiptsIn } from '#machines/checkout/guest-orders.ts';
import { forgetReceipts } from '#machines/orders/receipts.ts';
import { useApp, useTexts } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { DeletionDialog } from '#ui/admin/list/deletion-dialog.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';

export default function ReceiptsPage(): ReactElement {
  const texts = useTexts();
  const messages = texts.guest.list;
  const erasure = useCommand();
  const receipts = receiptsIn(useApp().storage);
  if (receipts.length === 0) return <NoReceipts />;
  return (
    <Page title={messages.title} intro={messages.intro} measure="narrow">
      <Panel>
        <ul>
          {receipts.map(({ _id, number, createdAt }) => (
            <Flex
              as="li"
              key={_id}
              wrap="wrap"
              align="center"
              justify="space-between"
              columnGap="4"
            >
              <TextLink href={orderPath(_id)} standalone>
                {messages.order(number)}
              </TextLink>
              <Text textStyle="small" color="fg.muted">
                {texts.formats.day(createdAt)}
              </Text>
            </Flex>
          ))}
        </ul>
      </Panel>
      <Button
        variant="outline"
        marginBlockStart="4"
        onClick={() => {
          erasure.request(forgetReceipts(texts));
        }}
      >
        {messages.forget}
      </Button>
      <DeletionDialog command={erasure} />
    </Page>
  );
}

function NoReceipts(): ReactElement {
  const messages = useTexts().guest.list;
  return (
    <Page title={messages.title} measure="narrow">
      <EmptyState
        illustration="lost"
        title={messages.emptyTitle}
        action={
          <>
            <ButtonLink href="/contactus">{messages.contact}</ButtonLink>
            <ButtonLink href="/profile" variant="outline">
              {messages.profile}
            </ButtonLink>
          </>
        }
      >
        {messages.emptyText}
      </EmptyState>
    </Page>
  );
}
