import { Box, Flex } from '@chakra-ui/react';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BlockedPhone } from '#api/schema.d.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { blockedPhoneMessages as text } from '#domain/messages/blocked-phones.ts';
import { deskMessages } from '#domain/messages/desk.ts';
import { DESK_PATH } from '#domain/shared/admin-links.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { hasErrors } from '#domain/shared/failure.ts';
import {
  blockedPhoneList,
  blockForm,
  ordersOfPhonePath,
  unblockPhone,
} from '#machines/orders/desk/blocked-phones.ts';
import { spacedPhone } from '#machines/orders/desk/card-texts.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import type { Column } from '#ui/kit/data-table.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { AdminList } from '../../list/admin-list.tsx';
import { DeletionDialog } from '../../list/deletion-dialog.tsx';
import { useAdminList } from '../../list/use-admin-list.ts';

function BlockForm({ onBlocked }: { onBlocked: () => void }): ReactElement {
  const { formProps, field, errors, failure } = useForm(blockForm(onBlocked));
  return (
    <Panel marginBlockEnd="6">
      <Form {...formProps} error={hasErrors(errors) ? null : failure?.message}>
        <Flex direction="column" align={{ sm: 'start' }} gap="3">
          <Box inlineSize={{ sm: 'sm' }}>
            <TextField
              {...field('phone')}
              label={text.newPhone}
              type="tel"
              dir="ltr"
              autoComplete="off"
              maxLength={40}
            />
          </Box>
          <Button type="submit" tone="danger" icon={<Ban />} loading={formProps.busy}>
            {text.block}
          </Button>
        </Flex>
      </Form>
    </Panel>
  );
}

export default function BlockedPhonesPage(): ReactElement {
  const list = useAdminList(blockedPhoneList);
  const unblocking = useCommand();
  const columns: Column<BlockedPhone>[] = [
    {
      key: 'phone',
      header: text.phone,
      kind: 'primary',
      cell: ({ phone }) => (
        <TextLink href={ordersOfPhonePath(phone)} title={text.seeOrders} standalone>
          {spacedPhone(phone)}
        </TextLink>
      ),
    },
    { key: 'at', header: text.since, cell: ({ at }) => formatDay(at) },
    { key: 'by', header: text.by, cell: ({ by }) => <bdi>{by}</bdi> },
    {
      key: 'actions',
      header: adminMessages.actions,
      kind: 'actions',
      cell: (block) => (
        <Button
          variant="soft"
          size="sm"
          aria-label={text.unblockNamed(spacedPhone(block.phone))}
          onClick={() => {
            unblocking.request(unblockPhone(block, list.reload));
          }}
        >
          {text.unblock}
        </Button>
      ),
    },
  ];
  return (
    <Page
      title={text.title}
      intro={text.intro}
      back={{ href: DESK_PATH, label: deskMessages.title }}
      measure="medium"
    >
      <BlockForm onBlocked={list.reload} />
      <AdminList list={list} columns={columns} texts={text} />
      <DeletionDialog command={unblocking} />
    </Page>
  );
}
