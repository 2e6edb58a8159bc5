import { chakra } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '#api/schema.d.ts';
import { ownReviewQuery, removeReview } from '#machines/catalogue/reviews.ts';
import { useTexts, useUser } from '#ui/actors/app-context.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { DeletionDialog } from '#ui/admin/list/deletion-dialog.tsx';
import { Button } from '#ui/kit/button.tsx';
import { ReviewText } from './review-text.tsx';

interface ReviewListProps {
  product: Product;
  onChange: () => void;
}

export function ReviewList({ product, onChange }: ReviewListProps): ReactElement {
  const texts = useTexts();
  const text = texts.reviews;
  const user = useUser();
  const removal = useCommand();
  const { data, isLoading } = useRequest(ownReviewQuery(product, user?._id));
  const own = isLoading ? undefined : data?.review;
  // The page shows only the newest, and an author must still reach an older one.
  const isOwnListed = own === undefined || product.reviews.some(({ _id }) => _id === own._id);
  const reviews = isOwnListed ? product.reviews : [...product.reviews, own];
  return (
    <>
      <ul>
        {reviews.map((review) => {
          const isOwn = review._id === own?._id;
          return (
            <chakra.li key={review._id} paddingBlock="5" borderBlockStartWidth="1px">
              <ReviewText review={review} />
              {(isOwn || user?.isAdmin) && (
                <Button
                  variant="outline"
                  tone="danger"
                  size="sm"
                  marginBlockStart="3"
                  icon={<Trash2 />}
                  aria-label={isOwn ? undefined : text.removeNamed(review.name)}
                  onClick={() => {
                    removal.request(removeReview(product._id, review, onChange, texts));
                  }}
                >
                  {isOwn ? text.removeOwn : text.remove}
                </Button>
              )}
            </chakra.li>
          );
        })}
      </ul>
      <DeletionDialog command={removal} />
    </>
  );
}
