import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { hasErrors } from '#domain/shared/failure.ts';
import { productPath, withRedirect } from '#domain/shared/links.ts';
import { reviewForm } from '#machines/catalogue/review-form.ts';
import { useTexts, useUser } from '#ui/actors/app-context.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';
import { TextAreaField } from '#ui/kit/text-area-field.tsx';

interface ReviewPanelProps {
  productId: string;
  onPublished: () => void;
}

export function ReviewPanel({ productId, onPublished }: ReviewPanelProps): ReactElement {
  const texts = useTexts();
  const text = texts.product.reviews;
  const form = useForm(reviewForm(productId, onPublished));
  const user = useUser();
  if (user === undefined) {
    return (
      <Panel title={text.write}>
        <chakra.p color="fg.muted" marginBlockEnd="4">
          {text.signIn}
        </chakra.p>
        <ButtonLink href={withRedirect('/login', productPath(productId))} variant="soft">
          {text.signInLink}
        </ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel title={text.write}>
      <Form
        {...form.formProps}
        error={hasErrors(form.errors) ? null : form.failure?.messageIn(texts)}
      >
        <SelectField
          label={text.rating}
          options={text.ratings.map((label, index) => ({ value: String(index + 1), label }))}
          {...form.field('rating')}
        >
          <option value="">{text.chooseRating}</option>
        </SelectField>
        <TextAreaField
          label={text.comment}
          optional
          hint={text.replaces}
          {...form.field('comment')}
        />
        <Button type="submit" loading={form.formProps.busy} alignSelf={{ sm: 'start' }}>
          {text.submit}
        </Button>
      </Form>
    </Panel>
  );
}
