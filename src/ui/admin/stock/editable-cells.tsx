import { chakra, Stack } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { ProductSummary } from '#api/schema.d.ts';
import { offersOf, type Offer } from '#domain/catalogue/product.ts';
import { adminMessages } from '#domain/messages/admin.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import { formatAmount } from '#domain/shared/money.ts';
import { valueOf, type ArticleField } from '#domain/stock/article-edits.ts';
import { displayName } from '#machines/catalogue/admin/products.ts';
import { hasUnsaved, latestOf } from '#machines/stock/article-edits-setup.ts';
import { useMoney, useSettings } from '#ui/actors/app-context.ts';
import { LeaveGuard } from '#ui/kit/leave-guard.tsx';
import { NameCell, PriceCell, StockCell } from '../catalogue/product-cells.tsx';
import { NumberCell, type Editor } from './number-cell.tsx';

const text = stockMessages.list;

interface CellProps {
  editor: Editor;
  product: ProductSummary;
}

const Sizes = chakra('details', {
  base: {
    '& summary': {
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'end',
      gap: '2',
      minBlockSize: 'target',
      borderRadius: 'lg',
      cursor: 'pointer',
      '&::-webkit-details-marker': { display: 'none' },
    },
    '&[open] summary svg': { rotate: '180deg' },
    '&:has([aria-invalid]) summary *': { color: 'danger.fg' },
  },
});

function useLatest({ editor, product }: CellProps): ProductSummary {
  return useSelector(editor, ({ context }) => latestOf(context, product));
}

interface NumbersProps extends CellProps {
  field: ArticleField;
  offers: Offer[];
  /** Stands for the sizes until they are unfolded. */
  summary: ReactNode;
  write: (value: number) => string;
  hintFor: (offer: Offer) => string | undefined;
}

function Numbers(props: NumbersProps): ReactElement {
  const { editor, product, field, offers, summary, write, hintFor } = props;
  const hasSeveral = offers.length > 1;
  const cells = offers.map((offer) => {
    const cell = { product: product._id, size: offer.size, field };
    const value = valueOf(product, cell);
    const size = hasSeveral ? offer.size : undefined;
    const label = text.fieldOf(field, displayName(product), size ?? '');
    const shown = { label, size, value, written: write(value), hint: hintFor(offer) };
    return (
      <NumberCell
        key={offer.size}
        editor={editor}
        cell={cell}
        version={product.version}
        {...shown}
      />
    );
  });
  if (!hasSeveral) return <>{cells}</>;
  return (
    <Sizes>
      <summary>
        <div>
          {summary}
          <chakra.div fontSize="xs" color="brand.fg">
            {text.sizes(offers.length)}
          </chakra.div>
        </div>
        <ChevronDown size={18} />
      </summary>
      <Stack gap="2" marginBlockStart="2">
        {cells}
      </Stack>
    </Sizes>
  );
}

export function EditedName(props: CellProps): ReactElement {
  return <NameCell product={useLatest(props)} />;
}

export function EditablePrice(props: CellProps): ReactElement {
  const product = useLatest(props);
  const money = useMoney();
  const { priceDecimals } = useSettings();
  return (
    <Numbers
      editor={props.editor}
      product={product}
      field="price"
      offers={offersOf(product, priceDecimals)}
      summary={<PriceCell product={product} />}
      write={(price) => formatAmount(price, priceDecimals)}
      hintFor={({ unit, listPrice }) => {
        if (product.promotion > 0) return text.soldAt(money(unit));
        return product.sizesFormerPrices && listPrice > unit
          ? text.insteadOf(money(listPrice))
          : undefined;
      }}
    />
  );
}

export function EditableStock(props: CellProps): ReactElement {
  const product = useLatest(props);
  const offers = offersOf(product, useSettings().priceDecimals);
  return (
    <Numbers
      editor={props.editor}
      product={product}
      field="stock"
      offers={product.sizesStock ? offers : offers.slice(0, 1)}
      summary={<StockCell product={product} />}
      write={String}
      hintFor={({ stock }) => (stock === 0 ? adminMessages.products.soldOut : undefined)}
    />
  );
}

export function UnsavedEditsGuard({ editor }: { editor: Editor }): ReactElement {
  return <LeaveGuard when={useSelector(editor, ({ context }) => hasUnsaved(context))} />;
}
