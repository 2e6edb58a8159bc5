import { chakra } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from './button-link.tsx';
import { IconLink } from './icon-link.tsx';
import { pageNumbers } from './page-numbers.ts';

interface PaginationProps {
  page: number;
  pageCount: number;
  hrefFor: (page: number) => string;
}

export function Pagination({ page, pageCount, hrefFor }: PaginationProps): ReactElement | null {
  const texts = useTexts();
  if (pageCount <= 1) return null;
  return (
    <chakra.nav
      aria-label={texts.kit.pagination}
      display="flex"
      flexWrap="wrap"
      alignItems="center"
      justifyContent="center"
      gap={{ sm: '1' }}
      marginBlockStart="6"
    >
      <IconLink
        href={hrefFor(Math.max(1, page - 1))}
        label={texts.kit.previousPage}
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
            aria-label={texts.kit.page(number)}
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
        label={texts.kit.nextPage}
        icon={<ChevronRight />}
        aria-disabled={page >= pageCount}
        hideBelow="sm"
      />
    </chakra.nav>
  );
}
