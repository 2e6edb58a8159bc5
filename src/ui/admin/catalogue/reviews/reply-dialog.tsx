import { Reply } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProductReview } from '#api/schema.d.ts';
import { adminReviewMessages as text } from '#domain/messages/admin-reviews.ts';
import { reviewMessages } from '#domain/messages/reviews.ts';
import { hasErrors } from '#domain/shared/failure.ts';
import { isBlank } from '#domain/shared/text.ts';
import { replyForm } from '#machines/catalogue/admin/reviews.ts';
import { useDisclosure } from '#ui/actors/use-disclosure.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { ReviewText } from '#ui/catalogue/product/review-text.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Dialog } from '#ui/kit/dialog.tsx';
import { Form } from '#ui/kit/form.tsx';
import { OutdatedAlert } from '#ui/kit/outdated-alert.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';

interface ReplyProps {
  review: ProductReview;
  onSaved: () => void;
}

function ReplyForm({ review, onSaved }: ReplyProps): ReactElement {
  const { formProps, field, values, errors, failure, changes } = useForm(
    replyForm(review, onSaved),
  );
  const { reply, ...answered } = values.saved;
  return (
    <Form {...formProps} gap="4" error={hasErrors(errors) ? null : failure?.message}>
      <OutdatedAlert title={reviewMessages.outdated} changes={changes} />
      <ReviewText review={answered} />
      <TextAreaField
        {...field('text')}
        label={text.text}
        hint={reply && text.withdrawHint}
        maxLength={2000}
        data-autofocus
      />
      <Button type="submit" loading={formProps.busy}>
        {reply && isBlank(values.text) ? text.withdraw : text.publish}
      </Button>
    </Form>
  );
}

/** A button, and the dialog in which it writes the shop's reply. */
export function ReplyDialog({ review, onSaved }: ReplyProps): ReactElement {
  const { isOpen, toggle, dismiss } = useDisclosure();
  return (
    <>
      <Button variant="soft" size="sm" icon={<Reply />} onClick={toggle}>
        {review.reply ? text.editReply : text.reply}
      </Button>
      <Dialog open={isOpen} title={text.replyTitle(review.name)} onClose={dismiss}>
        <ReplyForm
          review={review}
          onSaved={() => {
            dismiss();
            onSaved();
          }}
        />
      </Dialog>
    </>
  );
}
