import { Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import type { ImportProps, StepProps } from './step.ts';

const messages = importScreenMessages.tabs;

interface TabButtonsProps extends Pick<StepProps, 'send'> {
  tabs: readonly { name: string }[];
  files: File[];
}

function TabButtons({ tabs, files, send }: TabButtonsProps): ReactElement {
  return (
    <Flex wrap="wrap" gap="2">
      {tabs.map(({ name }) => (
        <Button
          key={name}
          variant="outline"
          size="sm"
          onClick={() => {
            send({ type: 'files.chosen', files, tab: name });
          }}
        >
          {messages.open(name)}
        </Button>
      ))}
    </Flex>
  );
}

/** Reads another tab of the workbook in place of this one. */
export function OtherTabs({ context, send, current }: ImportProps): ReactElement | null {
  const { name = '', others = [] } = current.sheet ?? {};
  if (others.length === 0) return null;
  const file = context.sent?.file;
  return (
    <Alert
      title={messages.reading(name)}
      action={file && <TabButtons tabs={others} files={[file]} send={send} />}
    >
      {file ? messages.oneAtATime : messages.fileNeeded}
    </Alert>
  );
}

/** Starts the import of another tab, with the same pictures. */
export function NextTabs({ context: { sent, pictures }, send }: StepProps): ReactElement | null {
  const tabs = sent?.otherTabs.filter(({ listsProducts }) => listsProducts) ?? [];
  if (sent === undefined || tabs.length === 0) return null;
  return (
    <Alert
      title={messages.next}
      action={<TabButtons tabs={tabs} files={[sent.file, ...pictures]} send={send} />}
    />
  );
}
