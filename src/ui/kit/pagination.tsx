import { chakra } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { kitMessages } from '#domain/messages/kit.ts';
import { ButtonLink } from './button-link.tsx';
import { IconLink } from './icon-link.tsx';
import { pageNumbers } from './page-numbers.ts';

interface PaginationProps {
  page: number;
  pageCount: number;
  hrefFor: (page: number) => string;
}

export function Pagination({ page, pageCount, hrefFor }: PaginationProps): ReactElement | null {
  if (pageCount <= 1) return null;
  return (
    <chakra.nav
      aria-label={kitMessages.pagination}
      display="flex"
      flexWrap="wrap"
      alignItems="center"
      justifyContent="center"
      gap={{ sm: '1' }}
      marginBlockStart="6"
    >
      <IconLink
        href={hrefFor(Math.max(1, page - 1))}
        label={kitMessages.previousPage}
        icon={<ChevronLeft />}
        aria-disabled={page <= 1}
        hideBelow="sm"
      />
      {pageNumbers(page, pageCount).map((number, index) =>
        number === 'gap' ? (
          <chakra.span key={`gap-${index}`} aria-hidden color="fg.muted" paddingInline="0.5">
            …
          </chakra.span>
        ) : (
          <ButtonLink
            key={number}
            href={hrefFor(number)}
            aria-label={kitMessages.page(number)}
            aria-current={number === page ? 'page' : undefined}
            variant={number === page ? 'solid' : 'ghost'}
            size="sm"
            paddingInline="1.5"
          >
            {number}
          </ButtonLink>
        ),
      )}
      <IconLink
        href={hrefFor(Math.min(pageCount, page + 1))}
        label={kitMessages.nextPage}
        icon={<ChevronRight />}
        aria-disabled={page >= pageCount}
        hideBelow="sm"
      />
    </chakra.nav>
  );
}
