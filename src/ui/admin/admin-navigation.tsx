import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { adminMessages } from '#domain/messages/admin.ts';
import { Anchor } from '#ui/kit/anchor.tsx';
import { Container } from '#ui/kit/container.tsx';
import { ADMIN_LINKS, currentPage } from '#ui/layout/links.ts';

const Tab = chakra(Anchor, {
  base: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    flex: { base: '1 0 auto', md: 'none' },
    minBlockSize: '12',
    paddingInline: { base: '2', md: '4' },
    borderBlock: '3px solid transparent',
    textStyle: 'label',
    color: 'fg.muted',
    outlineOffset: '-2px',
    _hover: { color: 'fg' },
    '&[aria-current]': { color: 'brand.fg', borderBlockEndColor: 'brand.solid' },
  },
});

/** `/admin/product/…/edit` belongs to `/admin/productlist`. */
function currentSection(href: string, path: string): 'page' | 'true' | undefined {
  const isWithin = path.startsWith(`${href.replace(/list$/, '')}/`);
  return currentPage(href, path) ?? (isWithin ? 'true' : undefined);
}

export function AdminNavigation(): ReactElement {
  const [path] = useLocation();
  return (
    <chakra.nav aria-label={adminMessages.navigation} bg="bg.subtle">
      <Container display="flex" overflowX="auto">
        {ADMIN_LINKS.map(({ href, label, icon: Icon }) => (
          <Tab key={href} href={href} aria-current={currentSection(href, path)}>
            <chakra.span hideBelow="sm">{Icon && <Icon size={18} />}</chakra.span>
            {label}
          </Tab>
        ))}
      </Container>
    </chakra.nav>
  );
}
