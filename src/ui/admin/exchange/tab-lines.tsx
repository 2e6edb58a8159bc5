import { chakra } from '@chakra-ui/react';
import { Fragment, type ReactElement } from 'react';
import {
  importLocation,
  type ImportAddress,
  type ImportTab,
} from '#domain/exchange/import-address.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import {
  changesQuery,
  LINES_PER_PAGE,
  remarksQuery,
  warningGroupsQuery,
} from '#machines/exchange/queries.ts';
import type { Paged } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { focusAnchor } from '#ui/effects/focus-anchor.ts';
import { Pagination } from '#ui/kit/pagination.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { Loaded } from '../books/money/loaded.tsx';
import { ChangeLine, RemarkLine } from './lines.tsx';

const messages = importScreenMessages.details;

export const LINES_ANCHOR = 'lignes';

export function linesLocation(address: ImportAddress): string {
  return `${importLocation(address)}#${LINES_ANCHOR}`;
}

export const Nothing = chakra('p', { base: { color: 'fg.muted', paddingBlock: '3' } });

interface Place extends ImportAddress {
  id: string;
  tab: ImportTab;
  page: number;
}

interface LinesProps<Row> {
  place: Place;
  query: Query<Paged<Row>>;
  draw: (row: Row) => ReactElement;
}

function Lines<Row>({ place, query, draw }: LinesProps<Row>): ReactElement {
  return (
    <Loaded request={useRequest(query)}>
      {({ rows, total }) => (
        <div>
          {rows.length === 0 ? (
            <Nothing>{messages.forgotten}</Nothing>
          ) : (
            <ul>
              {rows.map((row, rank) => (
                <Fragment key={rank}>{draw(row)}</Fragment>
              ))}
            </ul>
          )}
          <Pagination
            page={place.page}
            pageCount={Math.ceil(total / LINES_PER_PAGE)}
            hrefFor={(page) => linesLocation({ ...place, page })}
          />
        </div>
      )}
    </Loaded>
  );
}

function GroupLink({ id, group, children }: ImportAddress & { children: string }): ReactElement {
  return (
    <TextLink
      standalone
      justifySelf="start"
      href={linesLocation({ id, tab: 'warning', group })}
      onClick={() => {
        focusAnchor(LINES_ANCHOR);
      }}
    >
      {children}
    </TextLink>
  );
}

function WarningGroups({ place }: { place: Place }): ReactElement {
  return (
    <Lines
      place={place}
      query={warningGroupsQuery(place.id, place.page)}
      draw={({ group, count, first }) => (
        <RemarkLine remark={first}>
          {count > 1 && (
            <GroupLink id={place.id} group={group}>
              {messages.alike(count)}
            </GroupLink>
          )}
        </RemarkLine>
      )}
    />
  );
}

export function TabLines(place: Place): ReactElement {
  const { id, tab, group, page } = place;
  if (tab === 'warning' && group === undefined) return <WarningGroups place={place} />;
  if (tab === 'created' || tab === 'updated') {
    const query = changesQuery(id, tab, page);
    return <Lines place={place} query={query} draw={(change) => <ChangeLine change={change} />} />;
  }
  const query = remarksQuery(id, tab, page, group);
  return (
    <>
      {tab === 'warning' && <GroupLink id={id}>{messages.allWarnings}</GroupLink>}
      <Lines place={place} query={query} draw={(remark) => <RemarkLine remark={remark} />} />
    </>
  );
}
