import { chakra, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import type { Redacted } from '#machines/inspector/redact.ts';
import { PanelSection } from './panel-section.tsx';

const text = modeMessages.live;

export function LiveContext({ context: { shown, hidden } }: { context: Redacted }): ReactElement {
  return (
    <PanelSection title={text.context}>
      <chakra.pre
        tabIndex={0}
        maxBlockSize="40"
        overflowY="auto"
        padding="3"
        borderRadius="md"
        background="bg.subtle"
        textStyle="small"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
      >
        {Object.keys(shown).length > 0 ? JSON.stringify(shown, undefined, 2) : text.noContext}
      </chakra.pre>
      <Text textStyle="small" color="fg.muted">
        {hidden.length > 0 && text.hidden(hidden)} {text.privacy}
      </Text>
    </PanelSection>
  );
}
