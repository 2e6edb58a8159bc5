import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CatalogueImport } from '#api/schema.d.ts';
import { importLocation } from '#domain/exchange/import-address.ts';
import { importScreenMessages } from '#domain/messages/import-screen.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';
import { IMPORTS_PER_PAGE, importsQuery } from '#machines/exchange/queries.ts';
import { isWorking } from '#machines/exchange/work.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { Row } from '../books/dashboard/row.tsx';
import { LoadFailure } from '../load-failure.tsx';
import { useImportAddress } from './use-import-address.ts';

const { history: messages, report } = importScreenMessages;
const ANCHOR = 'historique';

function PastImport({ past }: { past: CatalogueImport }): ReactElement {
  const { _id, fileName, createdAt, by = messages.commandLine, counts, status } = past;
  const details = [counts && report.summary(counts), formatDayAndTime(createdAt), by];
  return (
    <Row
      href={importLocation({ id: _id })}
      title={fileName}
      detail={details.filter(Boolean).join(' · ')}
    >
      {status === 'undone' && <Badge>{messages.undone}</Badge>}
      {isWorking(past) && <Badge tone="brand">{messages.underWay}</Badge>}
      {status === 'applied' && <ChevronRight size={18} />}
    </Row>
  );
}

export function History(): ReactElement | null {
  const { page } = useImportAddress();
  const { data, failure, reload } = useRequest(importsQuery(page));
  if (!failure && !data?.total) return null;
  return (
    <Panel id={ANCHOR} title={messages.title} marginBlockStart="4">
      {failure && <LoadFailure failure={failure} onRetry={reload} />}
      <ul>
        {data?.rows.map((past) => (
          <PastImport key={past._id} past={past} />
        ))}
      </ul>
      <Pagination
        page={page}
        pageCount={Math.ceil((data?.total ?? 0) / IMPORTS_PER_PAGE)}
        hrefFor={(other) => `${importLocation({ page: other })}#${ANCHOR}`}
      />
    </Panel>
  );
}
