import { chakra, Flex } from '@chakra-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  id?: string;
  title: string;
  intro: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ id, title, intro, action, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <chakra.section id={id} aria-labelledby={titleId}>
      <Flex wrap="wrap" align="end" justify="space-between" gap="3" marginBlockEnd="5">
        <div>
          <chakra.h2 id={titleId} textStyle="heading">
            {title}
          </chakra.h2>
          <chakra.p color="fg.muted" marginBlockStart="1">
            {intro}
          </chakra.p>
        </div>
        {action}
      </Flex>
      {children}
    </chakra.section>
  );
}
