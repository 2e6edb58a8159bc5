import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { DASHBOARD_PATH } from '#domain/admin-links.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { centerInRow } from '#ui/effects/center-in-row.ts';
import { Anchor } from '#ui/kit/anchor.tsx';
import { Container } from '#ui/kit/container.tsx';
import { ADMIN_LINKS } from '#ui/layout/admin-links.ts';
import { currentPage } from '#ui/layout/links.ts';

const Tab = chakra(Anchor, {
  base: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    flex: 'none',
    whiteSpace: 'nowrap',
    minBlockSize: '12',
    paddingInline: '3',
    borderBlock: '3px solid transparent',
    textStyle: 'label',
    color: 'fg.muted',
    outlineOffset: '-2px',
    '&:not([aria-current])': { _hover: { color: 'fg' } },
    '&[aria-current]': { color: 'brand.fg', borderBlockEndColor: 'brand.solid' },
  },
});

/** `/admin/product/…/edit` belongs to `/admin/productlist`. */
function currentSection(href: string, path: string): 'page' | 'true' | undefined {
  const isWithin = href !== DASHBOARD_PATH && path.startsWith(`${href.replace(/list$/, '')}/`);
  return currentPage(href, path) ?? (isWithin ? 'true' : undefined);
}

/** The tabs fade at the edges, which shows that a narrow screen has more of them to slide to. */
const FADED_EDGES =
  'linear-gradient(to right, transparent, black 1rem, black calc(100% - 2rem), transparent)';

export function AdminNavigation(): ReactElement {
  const [path] = useLocation();
  return (
    <chakra.nav aria-label={adminMessages.navigation} bg="bg.subtle">
      <Container
        display="flex"
        overflowX="auto"
        scrollbarWidth={{ base: 'none', md: 'thin' }}
        scrollPaddingInline="8"
        maskImage={FADED_EDGES}
      >
        {ADMIN_LINKS.map(({ href, label, icon: Icon }) => {
          const current = currentSection(href, path);
          return (
            <Tab key={href} ref={current && centerInRow} href={href} aria-current={current}>
              <chakra.span hideBelow="sm">{Icon && <Icon size={18} />}</chakra.span>
              {label}
            </Tab>
          );
        })}
      </Container>
    </chakra.nav>
  );
}
