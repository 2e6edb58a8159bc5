import { chakra, Flex } from '@chakra-ui/react';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProductSummary } from '#api/schema.d.ts';
import { parseDiscount, withPromotion } from '#domain/catalogue/promotions.ts';
import { discountMessages } from '#domain/messages/admin-discounts.ts';
import { displayName } from '#machines/catalogue/admin/products.ts';
import { CategorySelect } from '#ui/catalogue/listing/category-select.tsx';
import { Button } from '#ui/kit/button.tsx';
import { CheckboxField } from '#ui/kit/checkbox-field.tsx';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import type { Column } from '#ui/kit/data-table.tsx';
import { AdminList } from '../../list/admin-list.tsx';
import { NameCell, PriceCell } from '../product-cells.tsx';
import { PromotionBar } from './promotion-bar.tsx';
import { Section } from './section.tsx';
import { PRODUCTS_ANCHOR, usePromotion, type PromotionView } from './use-promotion.ts';

const text = discountMessages.products;

function columnsOf({ selection, isAll, isFull, send }: PromotionView): Column<ProductSummary>[] {
  const percent = parseDiscount(selection.percent);
  const isChosen = ({ _id }: ProductSummary): boolean => isAll || selection.ids.includes(_id);
  return [
    {
      key: 'name',
      header: text.name,
      kind: 'primary',
      cell: (product) => (
        <Flex
          align="center"
          css={{ '& label': { inlineSize: 'target', gap: '0', paddingInlineStart: '1.5' } }}
        >
          <CheckboxField
            name="product"
            label={<chakra.span srOnly>{text.tick(displayName(product))}</chakra.span>}
            value={isChosen(product)}
            disabled={isAll || (isFull && !isChosen(product))}
            onChange={() => {
              send({ type: 'product.toggled', id: product._id, product });
            }}
          />
          <NameCell product={product} />
        </Flex>
      ),
    },
    {
      key: 'price',
      header: text.price,
      align: 'end',
      cell: (product) => <PriceCell product={product} />,
    },
    {
      key: 'newPrice',
      header: text.newPrice,
      align: 'end',
      cell: (product) =>
        percent !== undefined && isChosen(product) ? (
          <PriceCell product={withPromotion(product, percent)} />
        ) : (
          <chakra.span textStyle="small" color="fg.muted">
            {text.unchanged}
          </chakra.span>
        ),
    },
  ];
}

function Filters({ promotion }: { promotion: PromotionView }): ReactElement {
  const { list, selection, isAll, send } = promotion;
  const { filters } = selection;
  const total = list.data?.total ?? 0;
  return (
    <Flex wrap="wrap" align="center" gap="3" marginBlockEnd="3">
      <chakra.div inlineSize={{ base: 'full', md: 'sm' }}>
        <CategorySelect
          value={filters.category}
          onChange={(category) => {
            send({ type: 'filters.changed', filters: { ...filters, category } });
          }}
        />
      </chakra.div>
      <ChoiceChip
        type="checkbox"
        name="onPromotion"
        checked={filters.onPromotion}
        onChange={(onPromotion) => {
          send({ type: 'filters.changed', filters: { ...filters, onPromotion } });
        }}
      >
        {text.onPromotion}
      </ChoiceChip>
      <Button
        variant="outline"
        size="sm"
        icon={<ListChecks />}
        marginInlineStart={{ md: 'auto' }}
        aria-pressed={isAll}
        disabled={!isAll && (total === 0 || list.isLoading || list.failure !== undefined)}
        onClick={() => {
          send({ type: isAll ? 'selection.cleared' : 'all.selected' });
        }}
      >
        {text.tickAll(total)}
      </Button>
    </Flex>
  );
}

export function ProductsSection(): ReactElement {
  const promotion = usePromotion();
  return (
    <Section id={PRODUCTS_ANCHOR} title={text.title} intro={text.intro}>
      <Filters promotion={promotion} />
      <AdminList list={promotion.list} columns={columnsOf(promotion)} texts={text} />
      <PromotionBar promotion={promotion} />
    </Section>
  );
}
