import { Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { backupMessages } from '#domain/messages/backup.ts';
import { downloadBackup } from '#machines/settings/backup.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { Button } from '#ui/kit/button.tsx';
import { Section } from './section.tsx';

const messages = backupMessages.panel;

export function BackupSection(): ReactElement {
  const { request, isBusy } = useCommand();
  return (
    <Section id="backup" intro={messages.intro}>
      <Button
        variant="outline"
        icon={<Download />}
        alignSelf="start"
        loading={isBusy}
        onClick={() => {
          request(downloadBackup);
        }}
      >
        {messages.download}
      </Button>
      <Text aria-live="polite" maxInlineSize="prose" textStyle="small" color="fg.muted">
        {isBusy ? messages.busy : messages.advice}
      </Text>
    </Section>
  );
}
