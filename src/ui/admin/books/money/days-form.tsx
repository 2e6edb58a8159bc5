import type { ReactElement } from 'react';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { daysForm, type Days } from '#machines/books/money.ts';
import { useForm } from '#ui/actors/use-form.ts';
import { Button } from '#ui/kit/button.tsx';
import { Form } from '#ui/kit/form.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

const text = moneyMessages.period;

interface DaysFormProps extends Days {
  pathOf: (days: Days) => string;
}

/** Its props are read once: give it a `key`. */
export function DaysForm({ pathOf, ...days }: DaysFormProps): ReactElement {
  const { formProps, field } = useForm(daysForm(days, pathOf));
  return (
    <Form
      {...formProps}
      display="grid"
      gridTemplateColumns={{ base: 'repeat(2, minmax(0, 1fr))', sm: '1fr 1fr auto' }}
      alignItems="end"
      gap="3"
    >
      <TextField {...field('startsOn')} type="date" label={text.startsOn} />
      <TextField {...field('endsOn')} type="date" label={text.endsOn} />
      <Button type="submit" variant="outline" gridColumn={{ base: 'span 2', sm: 'auto' }}>
        {text.show}
      </Button>
    </Form>
  );
}
