import { chakra, Flex } from '@chakra-ui/react';
import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { dashboardMessages } from '#domain/messages/admin-dashboard.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import { PRODUCT_LIST_PATH, productEditPath, STOCK_PATH } from '#domain/shared/admin-links.ts';
import type { Dashboard } from '#machines/books/dashboard.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import { EmptyNote } from './empty-note.tsx';
import { MoreLink } from './more-link.tsx';
import { Row } from './row.tsx';

const text = dashboardMessages.lowStock;

const TO_REORDER = <MoreLink href={STOCK_PATH}>{stockMessages.reorder.fromDashboard}</MoreLink>;

export function LowStock({ shelves }: { shelves: Dashboard['lowStock'] }): ReactElement {
  if (shelves.length === 0) {
    return (
      <Panel title={text.title} gridColumn="1 / -1">
        <EmptyNote icon={PackageCheck}>{text.empty}</EmptyNote>
        {TO_REORDER}
      </Panel>
    );
  }
  return (
    <Panel title={text.title} gridColumn="1 / -1">
      <chakra.ul columnCount={{ lg: 2 }} columnGap="20">
        {shelves.map(({ product, name, image, size, countInStock }) => (
          <Row
            key={[product, size].join()}
            href={productEditPath(product)}
            start={<Picture src={image} alt="" sizes="48px" boxSize="12" />}
            title={name}
            detail={size}
          >
            <Badge tone={countInStock === 0 ? 'danger' : 'warning'}>
              {text.left(countInStock)}
            </Badge>
          </Row>
        ))}
      </chakra.ul>
      <Flex wrap="wrap" columnGap="8" rowGap="1">
        {TO_REORDER}
        <MoreLink href={`${PRODUCT_LIST_PATH}?sort=stock&direction=asc`}>{text.all}</MoreLink>
      </Flex>
    </Panel>
  );
}
