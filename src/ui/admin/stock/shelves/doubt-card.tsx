import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';
import { shelfMessages } from '#domain/messages/shelves.ts';
import { PRODUCT_LIST_PATH } from '#domain/shared/admin-links.ts';
import type { ListEdit } from '#domain/stock/shelf-edits.ts';
import { shelfOf, type Doubt } from '#domain/stock/shelf-list.ts';
import { focusPageHeading } from '#ui/effects/focus-page-heading.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { ArticleLabel } from './article-label.tsx';

const { doubt: text } = shelfMessages;

interface DoubtProps {
  doubt: Doubt;
  isLocked: boolean;
  onEdit: (edit: ListEdit) => void;
}

export function DoubtCard({ doubt, isLocked, onEdit }: DoubtProps): ReactElement {
  const { code, times, articles, total } = doubt;
  const settling = (edit: ListEdit): { disabled: boolean; onClick: () => void } => ({
    disabled: isLocked,
    onClick: () => {
      focusPageHeading();
      onEdit(edit);
    },
  });
  const dismiss = (
    <Button variant="ghost" size="sm" {...settling({ kind: 'dismiss', code })}>
      {text.dismiss}
    </Button>
  );
  if (total === 0) {
    return (
      <Alert tone="warning" title={text.unknown(code)}>
        {times > 1 && `${text.times(times)} `}
        {text.unknownHint} <TextLink href={PRODUCT_LIST_PATH}>{text.products}</TextLink>
        <Flex gap="2" marginBlockStart="2">
          <Button variant="outline" size="sm" {...settling({ kind: 'retry', code })}>
            {kitMessages.retry}
          </Button>
          {dismiss}
        </Flex>
      </Alert>
    );
  }
  return (
    <Panel variant="sand" padding="4" role="group" aria-label={text.which(code)}>
      <Flex gap="2" align="center" justify="space-between" marginBlockEnd="2">
        <Text role="alert" textStyle="label" overflowWrap="anywhere">
          {text.which(code)}
          {times > 1 && <chakra.span fontWeight="normal">{` ${text.times(times)}`}</chakra.span>}
        </Text>
        {dismiss}
      </Flex>
      <Stack gap="2">
        {articles.map((article) => (
          <Button
            key={shelfOf(article)}
            variant="outline"
            padding="2"
            bg="bg.panel"
            borderRadius="lg"
            whiteSpace="normal"
            {...settling({ kind: 'choose', code, article })}
          >
            <ArticleLabel article={article} />
          </Button>
        ))}
      </Stack>
      {total > articles.length && (
        <Text textStyle="small" color="fg.muted" marginBlockStart="3">
          {text.more(total - articles.length)}
        </Text>
      )}
    </Panel>
  );
}
