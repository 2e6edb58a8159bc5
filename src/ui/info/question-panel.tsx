import { Text } from '@chakra-ui/react';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Panel } from '#ui/kit/panel.tsx';

export function QuestionPanel(): ReactElement {
  const text = useTexts().info.question;
  return (
    <Panel variant="sand" title={text.title}>
      <Text color="fg.muted" marginBlockStart="-2" marginBlockEnd="4">
        {text.text}
      </Text>
      <ButtonLink href="/contactus" icon={<MessageCircle />}>
        {text.action}
      </ButtonLink>
    </Panel>
  );
}
