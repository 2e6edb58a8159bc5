import { Stack, Text } from '@chakra-ui/react';
import { Download, FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { exportOrders, type ExportScope } from '#machines/desk/export.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';

const text = orderListMessages.export;
const FORMATS = ['xlsx', 'csv'] as const;

export function ExportButton({
  scope,
  count,
}: {
  scope: ExportScope;
  count: number;
}): ReactElement {
  const { isOpen, toggle, dismiss } = useDisclosure();
  const { request, isBusy } = useCommand();
  return (
    <>
      <Button
        variant="outline"
        size="sm"
        icon={<Download />}
        disabled={count === 0}
        loading={isBusy}
        onClick={toggle}
      >
        {text.open}
      </Button>
      <Dialog open={isOpen} title={text.title(count)} onClose={dismiss}>
        <Stack gap="2">
          <Text marginBlockEnd="2">{scope.numbers === undefined ? text.list : text.selection}</Text>
          {FORMATS.map((format) => (
            <Button
              key={format}
              variant="soft"
              icon={<FileSpreadsheet />}
              onClick={() => {
                dismiss();
                request(exportOrders(scope, format));
              }}
            >
              {text.formats[format]}
            </Button>
          ))}
        </Stack>
      </Dialog>
    </>
  );
}
