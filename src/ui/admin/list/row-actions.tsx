import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminMessages } from '#domain/messages/admin.ts';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { IconLink } from '#ui/kit/icon-link.tsx';

interface RowActionsProps {
  name: string;
  editHref: string;
  onDelete: () => void;
}

export function RowActions({ name, editHref, onDelete }: RowActionsProps): ReactElement {
  return (
    <>
      <IconLink href={editHref} variant="soft" label={adminMessages.edit(name)} icon={<Pencil />} />
      <IconButton
        tone="danger"
        label={adminMessages.removeOne(name)}
        icon={<Trash2 />}
        onClick={onDelete}
      />
    </>
  );
}
