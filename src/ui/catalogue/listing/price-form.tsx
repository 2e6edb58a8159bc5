import { Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Bound } from '#domain/catalogue/listing-range.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { Button } from '#ui/kit/button.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { Form } from '#ui/kit/form.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import type { PanelProps } from './panel-props.ts';

const BOUNDS: Bound[] = ['from', 'to'];

export function PriceForm({ snapshot, send }: PanelProps): ReactElement {
  const text = useTexts().shop.price;
  const { range, errors, refusals } = snapshot.context;
  return (
    <Form
      refusals={refusals}
      onSubmit={() => {
        send({ type: 'range.submitted' });
      }}
    >
      <FieldGroup label={text.label}>
        <Grid templateColumns={{ base: '1fr 1fr', sm: '1fr 1fr auto' }} alignItems="start" gap="2">
          {BOUNDS.map((bound) => (
            <TextField
              key={bound}
              name={bound}
              label={text[bound]}
              placeholder={text[bound]}
              hideLabel
              inputMode="decimal"
              autoComplete="off"
              maxLength={20}
              end={text.unit}
              value={range[bound]}
              error={errors[bound]}
              onChange={(typed) => {
                send({ type: 'bound.typed', bound, text: typed });
              }}
              onBlur={() => {
                send({ type: 'bound.left' });
              }}
            />
          ))}
          <Button
            type="submit"
            variant="outline"
            tone="brand"
            gridColumn={{ base: 'span 2', sm: 'auto' }}
          >
            {text.submit}
          </Button>
        </Grid>
      </FieldGroup>
    </Form>
  );
}
