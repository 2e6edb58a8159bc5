import { chakra } from '@chakra-ui/react';
import { adminMessages } from '#domain/messages/admin.ts';
import type { Column } from '#ui/kit/data-table.tsx';

const SHOWN_CHARACTERS = 8;

export const idColumn: Column<{ _id: string }> = {
  key: 'id',
  header: adminMessages.id,
  cell: ({ _id }) => (
    <chakra.span title={_id} fontFamily="mono" fontSize="xs" color="fg.muted" whiteSpace="nowrap">
      {_id.slice(0, SHOWN_CHARACTERS)}
    </chakra.span>
  ),
};
