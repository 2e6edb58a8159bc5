import { Flex, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProductSummary } from '#api/schema.d.ts';
import { productEditPath } from '#domain/admin-links.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import {
  createProduct,
  deleteProduct,
  demoCount,
  displayName,
  productList,
  removeDemo,
} from '#machines/admin/products.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { Button } from '#ui/kit/button.tsx';
import type { Column } from '#ui/kit/data-table.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { AdminList } from './list/admin-list.tsx';
import { DeletionDialog } from './list/deletion-dialog.tsx';
import { idColumn } from './list/id-column.tsx';
import { RowActions } from './list/row-actions.tsx';
import { useAdminList } from './list/use-admin-list.ts';
import { NameCell, PriceCell, StockCell } from './product-cells.tsx';

const messages = adminMessages.products;

const COLUMNS: Column<ProductSummary>[] = [
  idColumn,
  {
    key: 'name',
    header: messages.name,
    kind: 'primary',
    cell: (row) => <NameCell product={row} />,
  },
  {
    key: 'price',
    header: messages.price,
    align: 'end',
    cell: (row) => <PriceCell product={row} />,
  },
  {
    key: 'category',
    header: messages.category,
    cell: ({ category }) => (
      <Text minInlineSize={{ lg: '44' }}>{category.join(', ') || messages.noCategory}</Text>
    ),
  },
  {
    key: 'stock',
    header: messages.stock,
    align: 'end',
    cell: (row) => <StockCell product={row} />,
  },
];

export default function ProductListPage(): ReactElement {
  const list = useAdminList(productList);
  const demo = useRequest(demoCount);
  const creation = useCommand();
  const deletion = useCommand();
  const demoRemoval = useCommand();
  const reload = (): void => {
    list.reload();
    demo.reload();
  };
  const actions: Column<ProductSummary> = {
    key: 'actions',
    header: adminMessages.actions,
    kind: 'actions',
    cell: (product) => (
      <RowActions
        name={displayName(product)}
        editHref={productEditPath(product._id)}
        onDelete={() => {
          deletion.request(deleteProduct(product, reload));
        }}
      />
    ),
  };
  const add = (
    <Button
      icon={<Plus />}
      loading={creation.isBusy}
      onClick={() => {
        creation.request(createProduct);
      }}
    >
      {messages.add}
    </Button>
  );
  return (
    <Page title={messages.title} actions={add}>
      <AdminList list={list} columns={[...COLUMNS, actions]} texts={messages} />
      {demo.data !== undefined && demo.data > 0 && (
        <Panel variant="sand" marginBlockStart="8" paddingBlock="4">
          <Flex wrap="wrap" align="center" justify="space-between" gap="3">
            <Text>{adminMessages.demo.text(demo.data)}</Text>
            <Button
              variant="outline"
              size="sm"
              loading={demoRemoval.isBusy}
              onClick={() => {
                demoRemoval.request(removeDemo(reload));
              }}
            >
              {adminMessages.demo.remove}
            </Button>
          </Flex>
        </Panel>
      )}
      <DeletionDialog command={deletion} />
      <DeletionDialog command={demoRemoval} />
    </Page>
  );
}
