import { chakra, Stack } from '@chakra-ui/react';
import { Fragment, type ReactElement } from 'react';
import type { CatalogueImport } from '#api/schema.d.ts';
import {
  IMPORT_TABS,
  importLocation,
  type ImportAddress,
  type ImportTab,
} from '#domain/import-address.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { changesQuery, LINES_PER_PAGE, remarksQuery } from '#machines/catalogue-import/queries.ts';
import type { Paged } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Anchor } from '#ui/kit/anchor.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import type { Tone } from '#ui/theme/colors.ts';
import { Loaded } from '../money/loaded.tsx';
import { ChangeLine, RemarkLine } from './lines.tsx';
import { useImportAddress } from './use-import-address.ts';

const messages = importScreenMessages.details;
const ANCHOR = 'lignes';

export function linesLocation(address: ImportAddress): string {
  return `${importLocation(address)}#${ANCHOR}`;
}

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

const Nothing = chakra('p', { base: { color: 'fg.muted', paddingBlock: '3' } });

interface LinesProps<Row> {
  query: Query<Paged<Row>>;
  draw: (row: Row) => ReactElement;
}

function Lines<Row>({ query, draw }: LinesProps<Row>): ReactElement {
  return (
    <Loaded request={useRequest(query)}>
      {({ rows }) =>
        rows.length === 0 ? (
          <Nothing>{messages.forgotten}</Nothing>
        ) : (
          <ul>
            {rows.map((row, rank) => (
              <Fragment key={rank}>{draw(row)}</Fragment>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function TabLines({ id, tab, page }: { id: string; tab: ImportTab; page: number }): ReactElement {
  return tab === 'created' || tab === 'updated' ? (
    <Lines query={changesQuery(id, tab, page)} draw={(change) => <ChangeLine change={change} />} />
  ) : (
    <Lines query={remarksQuery(id, tab, page)} draw={(remark) => <RemarkLine remark={remark} />} />
  );
}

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
  const { tab = fullest } = address;
  const pageCount = Math.ceil(lineCounts[tab] / LINES_PER_PAGE);
  const page = Math.min(address.page, pageCount);
  return (
    <Stack id={ANCHOR} gap="3">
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
          <TabLines key={tab} {...{ id, tab, page }} />
        )}
        <Pagination
          page={page}
          pageCount={pageCount}
          hrefFor={(other) => linesLocation({ id, tab, page: other })}
        />
      </Panel>
    </Stack>
  );
}
