import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { FileSpreadsheet, FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { downloadSheet } from '#machines/exchange/downloads.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { SheetButton } from '../sheet-buttons.tsx';
import { ChooseFiles } from './choose-files.tsx';
import { History } from './history.tsx';
import { Problem, SetAside } from './problems.tsx';
import type { StepProps } from './step.ts';

const { files: messages, downloads } = importScreenMessages;

export function FileStep(props: StepProps & { isDragging: boolean }): ReactElement {
  const { context, send, isDragging } = props;
  const waiting = context.pictures.length;
  return (
    <>
      <Problem context={context} />
      <SetAside context={context} />
      {waiting > 0 && <Alert>{messages.waiting(waiting)}</Alert>}
      <Stack
        align="center"
        gap="3"
        paddingInline="5"
        paddingBlock={{ base: '7', md: '12' }}
        bg={isDragging ? 'brand.subtle' : 'bg.panel'}
        border="2px dashed"
        borderColor={isDragging ? 'brand.solid' : 'neutral.muted'}
        borderRadius="xl"
        textAlign="center"
      >
        <chakra.span color="brand.fg">
          <FileSpreadsheet size={40} strokeWidth={1.5} />
        </chakra.span>
        <chakra.h2 textStyle="subheading">{messages.title}</chakra.h2>
        <Text color="fg.muted">{messages.hint}</Text>
        <ChooseFiles kind="all" send={send}>
          <FileUp size={18} />
          {messages.choose}
        </ChooseFiles>
        <Text textStyle="small" color="fg.muted" maxInlineSize="md">
          {messages.picturesHint}
        </Text>
      </Stack>
      <Flex direction={{ base: 'column', sm: 'row' }} justify="center" gap="2">
        <SheetButton
          size="sm"
          texts={downloads.template}
          formats={downloads.formats}
          download={(format) => downloadSheet('template', format)}
        />
        <SheetButton
          size="sm"
          texts={{ ...downloads.catalogue, open: downloads.catalogue.title }}
          formats={downloads.formats}
          download={(format) => downloadSheet('export', format)}
        />
      </Flex>
      <History />
    </>
  );
}
