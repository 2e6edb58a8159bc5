import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { stockMessages } from '#domain/messages/stock.ts';
import { COUNT_PATH, DELIVERY_PATH, STOCK_PATH } from '#domain/shared/admin-links.ts';
import { Anchor } from '#ui/kit/anchor.tsx';

const text = stockMessages.tabs;

const TABS = [
  [STOCK_PATH, text.reorder],
  [DELIVERY_PATH, text.delivery],
  [COUNT_PATH, text.count],
] as const;

const Tab = chakra(Anchor, {
  base: {
    display: 'flex',
    flex: { base: 'auto', md: 'none' },
    alignItems: 'center',
    justifyContent: 'center',
    minBlockSize: 'target',
    paddingInline: { base: '2', md: '5' },
    marginBlockEnd: '-1px',
    borderBlockEnd: '3px solid transparent',
    textStyle: 'label',
    color: 'fg.muted',
    _hover: { color: 'fg' },
    _currentPage: { color: 'fg', borderColor: 'brand.solid' },
  },
});

export function StockTabs(): ReactElement {
  const [path] = useLocation();
  return (
    <chakra.nav aria-label={text.label} display="flex" borderBlockEndWidth="1px" marginBlockEnd="6">
      {TABS.map(([href, label]) => (
        <Tab
          key={href}
          href={href}
          aria-current={path.replace(/\/$/, '') === href ? 'page' : undefined}
        >
          {label}
        </Tab>
      ))}
    </chakra.nav>
  );
}
