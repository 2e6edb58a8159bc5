import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearch } from 'wouter';
import { parcelsPath, readMoneyAddress, ROWS_PER_PAGE } from '#domain/books/money-links.ts';
import { moneyMessages as text } from '#domain/messages/admin-money.ts';
import { MONEY_PATH } from '#domain/shared/admin-links.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { orderPath } from '#domain/shared/links.ts';
import { parcelsQuery } from '#machines/books/money.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Page } from '#ui/kit/page.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { EmptyNote } from '../dashboard/empty-note.tsx';
import { Row } from '../dashboard/row.tsx';
import { Loaded } from './loaded.tsx';
import { useDinars } from './use-dinars.ts';

export default function ParcelsPage(): ReactElement {
  const { stage = 'collected', courier, page = 1 } = readMoneyAddress(useSearch());
  const request = useRequest(parcelsQuery({ stage, courier, page }));
  const dinars = useDinars();
  return (
    <Page
      title={text.stages[stage]}
      intro={courier}
      back={{ href: MONEY_PATH, label: text.title }}
      measure="medium"
    >
      <Loaded request={request}>
        {({ rows, total }) => (
          <Panel title={total > 0 && text.parcels(total)}>
            {total === 0 && <EmptyNote icon={PackageCheck}>{text.now.none}</EmptyNote>}
            <ul>
              {rows.map((parcel) => (
                <Row
                  key={parcel.order.number}
                  href={orderPath(parcel.order._id)}
                  title={text.parcel(parcel.order.number, parcel.recipient)}
                  detail={text.details(
                    parcel.courier || text.ownDelivery,
                    parcel.trackingNumber,
                    text.sinceDay(formatDay(parcel.since)),
                  )}
                >
                  {dinars(parcel.amount)}
                </Row>
              ))}
            </ul>
            <Pagination
              page={page}
              pageCount={Math.ceil(total / ROWS_PER_PAGE)}
              hrefFor={(other) => parcelsPath({ stage, courier, page: other })}
            />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
