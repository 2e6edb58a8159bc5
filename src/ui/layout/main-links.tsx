import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { layoutMessages } from '#domain/messages/layout.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { currentPage, MAIN_LINKS } from './links.ts';

export function MainLinks(): ReactElement {
  const [path] = useLocation();
  return (
    <chakra.nav aria-label={layoutMessages.mainNavigation} hideBelow="lg" flexShrink={0}>
      <chakra.ul display="flex" gap="1">
        {MAIN_LINKS.map(({ href, label }) => (
          <li key={href}>
            <ButtonLink
              href={href}
              aria-current={currentPage(href, path)}
              variant="ghost"
              size="sm"
              fontSize="md"
              fontWeight="medium"
              _currentPage={{ bg: 'neutral.subtle' }}
            >
              {label}
            </ButtonLink>
          </li>
        ))}
      </chakra.ul>
    </chakra.nav>
  );
}
