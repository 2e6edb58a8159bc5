import { Flex, Grid, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { Button } from '#ui/kit/button.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { PaperMenu } from '#ui/paper/paper-menu.tsx';
import { WORDS_ONLY_WHEN_NARROW } from '../narrow-buttons.ts';
import type { SelectionProps } from './bulk-dialog.tsx';
import { ExportButton } from './export-button.tsx';

const { selection: text, bulk } = orderListMessages;
const ACTIONS = ['confirm', 'ship', 'finish'] as const;

export function SelectionBar({ snapshot, send }: SelectionProps): ReactElement {
  const { ticked } = snapshot.context;
  const numbers = ticked.map(({ number }) => number).join(',');
  return (
    <Flex
      as="section"
      aria-label={text.title}
      data-selection-bar
      position="sticky"
      insetBlockEnd={{ base: '2', md: '4' }}
      zIndex="sticky"
      wrap="wrap"
      align="center"
      gap="2"
      marginBlockStart="4"
      padding="2"
      bg="bg.panel"
      borderWidth="1px"
      borderRadius="xl"
      boxShadow="lg"
      css={{ '& > button': { smDown: { paddingInline: '2.5' }, ...WORDS_ONLY_WHEN_NARROW } }}
    >
      <Flex flex="1" align="center">
        <IconButton
          label={text.clear}
          icon={<X />}
          onClick={() => {
            send({ type: 'orders.unticked', orders: ticked });
          }}
        />
        <Text role="status" textStyle="label" lineHeight="1.1">
          {text.count(ticked.length)}
        </Text>
      </Flex>
      <PaperMenu size="sm" orderIds={ticked.map(({ _id }) => _id)} />
      <ExportButton scope={{ numbers }} count={ticked.length} />
      <Grid templateColumns="repeat(3, 1fr)" gap="2" inlineSize={{ base: 'full', md: 'sm' }}>
        {ACTIONS.map((action) => (
          <Button
            key={action}
            size="sm"
            paddingInline="2"
            onClick={() => {
              send({ type: 'action.chosen', action });
            }}
          >
            {bulk.actions[action]}
          </Button>
        ))}
      </Grid>
    </Flex>
  );
}
