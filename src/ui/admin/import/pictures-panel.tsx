import { Stack, Text } from '@chakra-ui/react';
import { ImagePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { ChooseFiles } from './choose-files.tsx';
import type { ImportProps } from './step.ts';

const messages = importScreenMessages.files;

export function PicturesPanel({ current, send }: ImportProps): ReactElement {
  const { received } = current.pictures;
  return (
    <Panel
      title={messages.pictures}
      actions={received > 0 && <Badge tone="success">{messages.received(received)}</Badge>}
    >
      <Stack gap="3" align="start">
        <Text textStyle="small" color="fg.muted">
          {messages.picturesHint}
        </Text>
        <ChooseFiles kind="pictures" send={send}>
          <ImagePlus size={18} />
          {messages.addPictures}
        </ChooseFiles>
      </Stack>
    </Panel>
  );
}
