import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Anchor } from '#ui/kit/anchor.tsx';

const RowLink = chakra(Anchor, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    marginInline: '-2',
    padding: '2',
    minBlockSize: '14',
    borderRadius: 'lg',
    transition: 'background {durations.fast}',
    _hover: { bg: 'bg.subtle' },
  },
});

interface RowProps {
  href: string;
  start?: ReactNode;
  title: string | undefined;
  detail?: string | undefined;
  children?: ReactNode;
}

/** A line of one of the dashboard's lists. All of it is a link. */
export function Row({ href, start, title, detail, children }: RowProps): ReactElement {
  return (
    <chakra.li breakInside="avoid">
      <RowLink href={href}>
        {start}
        <Flex direction="column" align="start" flex="1" minInlineSize={0} overflowWrap="anywhere">
          <chakra.bdi textStyle="label" lineClamp={3}>
            {title}
          </chakra.bdi>
          {detail && (
            <chakra.bdi textStyle="small" color="fg.muted">
              {detail}
            </chakra.bdi>
          )}
        </Flex>
        <Flex direction="column" align="end" gap="0.5" textStyle="label" whiteSpace="nowrap">
          {children}
        </Flex>
      </RowLink>
    </chakra.li>
  );
}
