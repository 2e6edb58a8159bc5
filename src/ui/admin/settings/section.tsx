import { chakra, Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { adminSettingsMessages as messages } from '#domain/messages/admin-settings.ts';
import type { SettingsValues } from '#domain/settings/form.ts';
import type { FormView } from '#ui/actors/use-form.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Panel } from '#ui/kit/panel.tsx';

export interface SectionProps {
  form: FormView<SettingsValues>;
}

interface FrameProps {
  id: keyof typeof messages.sections;
  intro?: string;
  children: ReactNode;
}

export function Section({ id, intro, children }: FrameProps): ReactElement {
  return (
    <Panel id={id} title={messages.sections[id]}>
      <Stack gap="5">
        {intro && (
          <Text marginBlockStart="-3" maxInlineSize="prose" textStyle="small" color="fg.muted">
            {intro}
          </Text>
        )}
        {children}
      </Stack>
    </Panel>
  );
}

export function SectionLinks(): ReactElement {
  return (
    <chakra.nav
      aria-label={messages.navigation}
      display="flex"
      flexDirection={{ lg: 'column' }}
      flexWrap="wrap"
      gap={{ base: '2', lg: '1' }}
      position={{ lg: 'sticky' }}
      insetBlockStart="belowHeader"
    >
      {Object.entries(messages.sections).map(([id, title]) => (
        <ButtonLink
          key={id}
          href={`#${id}`}
          variant="ghost"
          size="sm"
          justifyContent="start"
          lgDown={{ bg: 'bg.subtle' }}
        >
          {title}
        </ButtonLink>
      ))}
    </chakra.nav>
  );
}
