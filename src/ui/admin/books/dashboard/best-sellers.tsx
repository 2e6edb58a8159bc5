import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { productEditPath } from '#domain/shared/admin-links.ts';
import { toMillimes } from '#domain/shared/money.ts';
import type { Dashboard } from '#machines/books/dashboard.ts';
import { useMoney } from '#ui/actors/app-context.ts';
import { Panel } from '#ui/kit/panel.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import { EmptyNote } from './empty-note.tsx';
import { Row } from './row.tsx';

const text = dashboardMessages.bestSellers;

export function BestSellers({ sellers }: { sellers: Dashboard['bestSellers'] }): ReactElement {
  const money = useMoney();
  if (sellers.length === 0) {
    return (
      <Panel title={text.title}>
        <EmptyNote icon={Trophy}>{text.empty}</EmptyNote>
      </Panel>
    );
  }
  return (
    <Panel title={text.title}>
      <ol>
        {sellers.map(({ product, name, image, qty, total }) => (
          <Row
            key={product}
            href={productEditPath(product)}
            start={<Picture src={image} alt="" sizes="48px" boxSize="12" />}
            title={name}
            detail={text.sold(qty, money(toMillimes(total)))}
          />
        ))}
      </ol>
    </Panel>
  );
}
