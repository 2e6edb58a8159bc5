import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { mergeMessages as messages } from '#domain/messages/merge.ts';
import type { FieldChange } from '#domain/shared/merge.ts';
import { Alert } from './alert.tsx';

function newValueOf({ before, theirs }: FieldChange): string {
  if (before === undefined) return theirs;
  return before === theirs ? messages.replaced : messages.fromTo(before, theirs);
}

interface OutdatedAlertProps {
  title: string;
  changes: FieldChange[];
  /** In place of saying that nothing was saved. */
  advice?: string;
}

/** What others did to a record while its form was open. */
export function OutdatedAlert({ title, changes, advice }: OutdatedAlertProps): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <Alert tone="warning" title={title}>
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
      <p>{advice ?? messages.saveAgain}</p>
    </Alert>
  );
}
