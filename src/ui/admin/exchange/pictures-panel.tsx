import { chakra, Flex, Text } from '@chakra-ui/react';
import { ImagePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { ChooseFiles } from './choose-files.tsx';
import type { ImportProps } from './step.ts';

const messages = importScreenMessages.files;

export function PicturesPanel({ current, send }: ImportProps): ReactElement {
  const { received } = current.pictures;
  return (
    <Panel variant="sand" paddingBlock={{ base: '4', sm: '4', md: '4' }}>
      <Flex wrap="wrap" align="center" columnGap="6" rowGap="3">
        <chakra.div flex="1 1 18rem">
          <Text textStyle="label">
            {received > 0 ? messages.received(received) : messages.picturesOptional}
          </Text>
          <Text textStyle="small" color="fg.muted">
            {messages.picturesHint}
          </Text>
        </chakra.div>
        <ChooseFiles kind="pictures" send={send}>
          <ImagePlus size={18} />
          {messages.addPictures}
        </ChooseFiles>
      </Flex>
    </Panel>
  );
}
