import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { CatalogueImport } from '#api/schema.d.ts';
import { IMPORT_TABS, importLocation, type ImportTab } from '#domain/exchange/import-address.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { LINES_PER_PAGE } from '#machines/exchange/queries.ts';
import { Anchor } from '#ui/kit/anchor.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import type { Tone } from '#ui/theme/colors.ts';
import { LINES_ANCHOR, Nothing, TabLines } from './tab-lines.tsx';
import { useImportAddress } from './use-import-address.ts';

const messages = importScreenMessages.details;

const TONES: Record<ImportTab, Tone> = {
  created: 'success',
  updated: 'brand',
  error: 'danger',
  warning: 'warning',
};

/** What the owner most needs to see comes first. */
const OPENING_ORDER: readonly ImportTab[] = ['error', 'updated', 'created', 'warning'];

const Tab = chakra(Anchor, {
  base: {
    display: 'grid',
    alignContent: 'start',
    padding: '3',
    bg: 'bg.panel',
    border: '1.5px solid {colors.border}',
    borderRadius: 'lg',
    _hover: { borderColor: 'colorPalette.solid' },
    '&[aria-current]': {
      bg: 'colorPalette.subtle',
      borderColor: 'colorPalette.solid',
      _highContrast: { borderWidth: '4px' },
    },
  },
});

/** An import's four counts, each of which opens its lines. The server pages them. */
export function Details({ current }: { current: CatalogueImport }): ReactElement | null {
  const address = useImportAddress();
  const { _id: id, counts } = current;
  if (counts === undefined) return null;
  const lineCounts = { ...counts, error: counts.errors, warning: counts.warnings };
  // A refused row may have several causes.
  const figures = { ...lineCounts, error: counts.refusedRows };
  const fullest = OPENING_ORDER.find((name) => lineCounts[name] > 0);
  if (fullest === undefined) return null;
  const { tab = fullest, group } = address;
  const pageCount = Math.ceil(lineCounts[tab] / LINES_PER_PAGE);
  const page = Math.min(address.page, pageCount);
  return (
    <Stack id={LINES_ANCHOR} tabIndex={-1} outline="none" gap="3">
      <chakra.nav
        aria-label={messages.label}
        display="grid"
        gridTemplateColumns={{ base: '1fr 1fr', sm: 'repeat(4, 1fr)' }}
        gap="2"
      >
        {IMPORT_TABS.map((name) => (
          <Tab
            key={name}
            replace
            href={importLocation({ id, tab: name })}
            aria-current={name === tab ? 'true' : undefined}
            colorPalette={figures[name] > 0 ? TONES[name] : 'neutral'}
          >
            <chakra.span
              textStyle="heading"
              color={figures[name] > 0 ? 'colorPalette.fg' : 'fg.muted'}
            >
              {messages.figure(figures[name])}
            </chakra.span>{' '}
            <chakra.span textStyle="small">{messages.tabs[name](figures[name])}</chakra.span>
          </Tab>
        ))}
      </chakra.nav>
      <Panel paddingBlock={{ base: '2', sm: '2', md: '4' }}>
        {pageCount === 0 ? (
          <Nothing>{messages.none[tab]}</Nothing>
        ) : (
          <TabLines key={`${tab} ${group ?? ''}`} {...{ id, tab, group, page }} />
        )}
      </Panel>
    </Stack>
  );
}
