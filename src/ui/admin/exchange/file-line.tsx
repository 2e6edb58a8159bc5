import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { importScreenMessages as messages } from '#domain/messages/import-screen.ts';
import { focusPageHeading } from '#ui/effects/focus-page-heading.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Button } from '#ui/kit/button.tsx';
import type { ImportProps } from './step.ts';

export function FileLine(props: ImportProps & { mayDiscard: boolean }): ReactElement {
  const { current, send, mayDiscard } = props;
  return (
    <Flex align="center" justify="space-between" gap="3" minBlockSize="target">
      <Flex wrap="wrap" align="center" columnGap="3" rowGap="1" minInlineSize={0}>
        <chakra.bdi fontWeight="semibold" overflowWrap="anywhere">
          {current.fileName}
        </chakra.bdi>
        <Badge tone="brand">{messages.sources[current.source]}</Badge>
      </Flex>
      {mayDiscard && (
        <Button
          variant="ghost"
          size="sm"
          onClick={() => {
            focusPageHeading();
            send({ type: 'import.discarded' });
          }}
        >
          {messages.discard}
        </Button>
      )}
    </Flex>
  );
}
