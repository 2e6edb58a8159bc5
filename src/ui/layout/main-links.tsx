import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { currentPage, mainLinks } from './links.ts';

export function MainLinks(): ReactElement {
  const texts = useTexts();
  const [path] = useLocation();
  return (
    <chakra.nav aria-label={texts.layout.mainNavigation} hideBelow="lg" flexShrink={0}>
      <chakra.ul display="flex" gap="1">
        {mainLinks(texts.layout).map(({ href, label }) => (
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
