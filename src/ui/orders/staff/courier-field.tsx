import { Flex, Stack } from '@chakra-ui/react';
import { useId, type ReactElement } from 'react';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import { fold } from '#domain/shared/text.ts';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { TextField } from '#ui/kit/text-field.tsx';

const messages = orderStaffMessages.ship;
const AT_ONE_TAP = 4;

interface CourierFieldProps {
  /** As `couriersQuery` answers them. */
  known: readonly string[];
  value: string;
  hint?: string;
  onChange: (courier: string) => void;
}

export function CourierField(props: CourierFieldProps): ReactElement {
  const { known, value, onChange, hint = messages.courierHint } = props;
  const id = useId();
  return (
    <Stack gap="2">
      <TextField
        name="courier"
        label={messages.courier}
        hint={hint}
        list={id}
        autoComplete="off"
        maxLength={60}
        value={value}
        onChange={onChange}
      />
      <datalist id={id}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {known.length > 1 && (
        <FieldGroup label={messages.recent} hideLabel>
          <Flex wrap="wrap" gap="2">
            {known.slice(0, AT_ONE_TAP).map((name) => (
              <ChoiceChip
                key={name}
                name={id}
                checked={fold(name) === fold(value)}
                onChange={() => {
                  onChange(name);
                }}
              >
                {name}
              </ChoiceChip>
            ))}
          </Flex>
        </FieldGroup>
      )}
    </Stack>
  );
}
