import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { FieldChange } from '#domain/shared/merge.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { Alert } from './alert.tsx';

function newValueOf({ before, theirs }: FieldChange, texts: Texts): string {
  const messages = texts.merge;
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
  const texts = useTexts();
  const messages = texts.merge;
  if (changes.length === 0) return null;
  return (
    <Alert tone="warning" title={title}>
      <chakra.ul marginBlock="2" paddingInlineStart="5" listStyleType="disc">
        {changes.map((change) => (
          <li key={change.label}>
            <chakra.span fontWeight="semibold">{messages.field(change.label)}</chakra.span>{' '}
            {newValueOf(change, texts)}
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
