import { Flex } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Redirect, useSearch } from 'wouter';
import type { ProductReview } from '#api/schema.d.ts';
import { adminReviewMessages as text } from '#domain/messages/admin-reviews.ts';
import { productMessages } from '#domain/messages/product.ts';
import { reviewMessages } from '#domain/messages/reviews.ts';
import { REVIEWS_PATH } from '#domain/shared/admin-links.ts';
import { productPath } from '#domain/shared/links.ts';
import { readPage } from '#domain/shared/page-number.ts';
import * as french from '#domain/texts/fr/browsing.ts';
import { recentReviewsQuery, REVIEWS_PER_PAGE } from '#machines/catalogue/admin/reviews.ts';
import { removeReview } from '#machines/catalogue/reviews.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { ReviewText } from '#ui/catalogue/product/review-text.tsx';
import { Button } from '#ui/kit/button.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { Page } from '#ui/kit/page.tsx';
import { Pagination } from '#ui/kit/pagination.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { TextLink } from '#ui/kit/text-link.tsx';
import { Loaded } from '../../books/money/loaded.tsx';
import { DeletionDialog } from '../../list/deletion-dialog.tsx';
import { ReplyDialog } from './reply-dialog.tsx';

const hrefFor = (page: number): string => `${REVIEWS_PATH}?page=${page}`;

interface ReviewRowProps {
  review: ProductReview;
  onChange: () => void;
}

function ReviewRow({ review, onChange }: ReviewRowProps): ReactElement {
  const removal = useCommand();
  return (
    <Flex
      as="li"
      direction="column"
      paddingBlockStart="2"
      paddingBlockEnd="5"
      borderBlockStartWidth="1px"
    >
      <TextLink href={productPath(review.product)} standalone overflowWrap="anywhere">
        <bdi>{review.productName || productMessages.unnamed}</bdi>
      </TextLink>
      <ReviewText review={review} />
      <Flex wrap="wrap" gap="2" marginBlockStart="3">
        <ReplyDialog review={review} onSaved={onChange} />
        <Button
          variant="ghost"
          tone="danger"
          size="sm"
          icon={<Trash2 />}
          aria-label={reviewMessages.removeNamed(review.name)}
          loading={removal.isBusy}
          onClick={() => {
            removal.request(removeReview(review.product, review, onChange, french));
          }}
        >
          {reviewMessages.remove}
        </Button>
      </Flex>
      <DeletionDialog command={removal} />
    </Flex>
  );
}

export default function ReviewsPage(): ReactElement {
  const page = readPage(useSearch());
  const request = useRequest(recentReviewsQuery(page));
  const pageCount = Math.ceil((request.data?.total ?? 0) / REVIEWS_PER_PAGE);
  return (
    <Page title={text.title} intro={text.intro} measure="medium">
      <Loaded request={request}>
        {({ rows, total }) =>
          total === 0 ? (
            <EmptyState illustration="parcel" title={text.emptyTitle}>
              {text.emptyText}
            </EmptyState>
          ) : (
            <Panel title={text.count(total)}>
              {page > pageCount && <Redirect replace to={hrefFor(pageCount)} />}
              <ul>
                {rows.map((review) => (
                  <ReviewRow key={review._id} review={review} onChange={request.reload} />
                ))}
              </ul>
              <Pagination page={page} pageCount={pageCount} hrefFor={hrefFor} />
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}
