import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Illustration, type IllustrationName } from './illustration.tsx';

/** A server's message may stand as the title, and a whole sentence is too long for large type. */
const LONG_TITLE = 40;

export interface EmptyStateProps {
  illustration: IllustrationName;
  title: string;
  /** `h1` when the state stands for the whole page. */
  titleAs?: 'h1' | 'h2' | 'h3';
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState(props: EmptyStateProps): ReactElement {
  const { illustration, title, titleAs = 'h2', action, children } = props;
  const isLarge = titleAs === 'h1' && title.length <= LONG_TITLE;
  return (
    <Flex
      direction="column"
      align="center"
      maxInlineSize="lg"
      marginInline="auto"
      paddingBlock={{ base: '8', md: '12' }}
      textAlign="center"
      overflowWrap="anywhere"
    >
      <chakra.div inlineSize={{ base: '48', md: '60' }} marginBlockEnd="6">
        <Illustration name={illustration} />
      </chakra.div>
      <chakra.h2 as={titleAs} textStyle={isLarge ? 'title' : 'heading'}>
        {title}
      </chakra.h2>
      {children && (
        <chakra.div color="fg.muted" marginBlockStart="2.5" textWrap="pretty">
          {children}
        </chakra.div>
      )}
      {action && (
        <Flex wrap="wrap" justify="center" gap="3" marginBlockStart="7">
          {action}
        </Flex>
      )}
    </Flex>
  );
}
