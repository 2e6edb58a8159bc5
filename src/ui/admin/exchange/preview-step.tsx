import { Flex, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { changedCount } from '#machines/exchange/context.ts';
import { focusPageHeading } from '#ui/effects/focus-page-heading.ts';
import { Button } from '#ui/kit/button.tsx';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { StatusBar } from '../status-bar.tsx';
import { Details } from './details.tsx';
import { Problem } from './problems.tsx';
import { Notes, RefusedRows } from './remarks.tsx';
import { StepHeading } from './step-heading.tsx';
import type { ImportProps } from './step.ts';
import { linesLocation } from './tab-lines.tsx';

const messages = importScreenMessages.preview;

export function PreviewStep({ context, send, current }: ImportProps): ReactElement {
  const changed = changedCount(current);
  const { linked } = current.pictures;
  const warnings = current.counts?.warnings ?? 0;
  return (
    <>
      <Flex wrap="wrap" align="start" justify="space-between" gap="3">
        <Stack gap="1">
          <StepHeading>{changed > 0 ? messages.title : messages.nothingTitle}</StepHeading>
          <Text fontWeight="medium">{current.counts && messages.summary(current.counts)}</Text>
          {warnings > 0 && (
            <TextLink standalone href={linesLocation({ id: current._id, tab: 'warning' })}>
              {messages.warnings(warnings)}
            </TextLink>
          )}
        </Stack>
        <Button
          variant="outline"
          size="sm"
          icon={<ArrowLeft />}
          onClick={() => {
            send({ type: 'columns.reopened' });
          }}
        >
          {messages.backToColumns}
        </Button>
      </Flex>
      <Problem context={context} />
      <RefusedRows current={current} title={messages.refused} />
      {linked > 0 && (
        <Panel variant="sand" paddingBlock={{ base: '3', sm: '3', md: '3' }}>
          <CheckboxField
            name="fetchPictures"
            label={
              <Text as="span" display="block" paddingBlock="2.5">
                {messages.fetch(linked)}
              </Text>
            }
            hint={messages.fetchHint}
            value={context.fetchesPictures}
            onChange={() => {
              send({ type: 'fetching.toggled' });
            }}
          />
        </Panel>
      )}
      <Notes current={current} />
      <Details current={current} />
      {changed > 0 ? (
        <StatusBar tone="brand" status={messages.status(changed)}>
          <Button
            onClick={() => {
              send({ type: 'import.confirmed' });
            }}
          >
            {messages.apply}
          </Button>
        </StatusBar>
      ) : (
        <StatusBar tone="neutral" status={messages.nothingStatus}>
          <Button
            onClick={() => {
              focusPageHeading();
              send({ type: 'import.discarded' });
            }}
          >
            {messages.startOver}
          </Button>
        </StatusBar>
      )}
    </>
  );
}
