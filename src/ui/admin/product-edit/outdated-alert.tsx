import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import type { FieldChange } from '#domain/product-form-merge.ts';
import { Alert } from '#ui/kit/alert.tsx';

const messages = adminProductMessages.outdated;

function newValueOf({ before, theirs }: FieldChange): string {
  if (before === undefined) return theirs;
  return before === theirs ? messages.replaced : messages.fromTo(before, theirs);
}

/** What others did to the product while the form was open. */
export function OutdatedAlert({ changes }: { changes: FieldChange[] }): ReactElement {
  return (
    <Alert tone="warning" title={messages.title}>
      <chakra.ul marginBlock="2" paddingInlineStart="5" listStyleType="disc">
        {changes.map((change) => (
          <li key={change.label}>
            <chakra.span fontWeight="semibold">{messages.field(change.label)}</chakra.span>{' '}
            {newValueOf(change)}
            {change.mine !== undefined && (
              <chakra.p fontWeight="medium">{messages.yours(change.mine)}</chakra.p>
            )}
          </li>
        ))}
      </chakra.ul>
      <p>{messages.saveAgain}</p>
    </Alert>
  );
}
