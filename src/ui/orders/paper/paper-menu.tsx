import { Stack, Text } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_ORDERS_PER_PAPER } from '#domain/books/papers.ts';
import { downloadPapers } from '#machines/shared/papers.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Button, type ButtonProps } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { PaperButton } from './paper-button.tsx';
import { PAPER_ICONS } from './paper-icons.tsx';

const KINDS = ['picking', 'labels', 'manifest', 'invoices'] as const;

interface PaperMenuProps extends ButtonProps {
  orderIds: readonly string[];
}

/** A choice closes the dialog, which would hide the notice of how the download ended. */
export function PaperMenu({ orderIds, ...button }: PaperMenuProps): ReactElement {
  const messages = useTexts().paper;
  const { isOpen, toggle, dismiss } = useDisclosure();
  const { request, isBusy } = useCommand();
  return (
    <>
      <Button variant="outline" icon={<Printer />} loading={isBusy} onClick={toggle} {...button}>
        {messages.print}
      </Button>
      <Dialog open={isOpen} title={messages.menuTitle(orderIds.length)} onClose={dismiss}>
        {orderIds.length > MAX_ORDERS_PER_PAPER ? (
          <Text>{messages.tooMany(MAX_ORDERS_PER_PAPER)}</Text>
        ) : (
          <Stack gap="2">
            {KINDS.map((kind) => (
              <PaperButton
                key={kind}
                onClick={() => {
                  request(downloadPapers(kind, orderIds));
                  dismiss();
                }}
                icon={PAPER_ICONS[kind]}
                {...messages.kinds[kind]}
              />
            ))}
          </Stack>
        )}
      </Dialog>
    </>
  );
}
