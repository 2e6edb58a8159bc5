import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { categoryNames } from '#domain/catalogue/categories.ts';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import { useSettings } from '#ui/actors/app-context.ts';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { plainField, type Editor } from './editor.ts';

export function CategoryPanel({ editor }: { editor: Editor }): ReactElement {
  const { categories } = useSettings();
  const { name, value: ticked, error, onChange } = plainField(editor, 'category');
  const families = categories.map((family) => family.name);
  // A ticked name that the shop no longer has stays in sight, or it could never be unticked.
  const known = new Set([...categoryNames(categories), ...ticked]);
  const groups = [
    { label: messages.families, names: families },
    { label: messages.aisles, names: [...known].filter((one) => !families.includes(one)) },
  ].filter(({ names }) => names.length > 0);
  return (
    <Panel title={messages.categories}>
      <FieldGroup label={messages.categories} hideLabel error={error}>
        <Stack gap="4">
          {groups.map(({ label, names }) => (
            <div key={label}>
              <Text textStyle="label" marginBlockEnd="2">
                {label}
              </Text>
              <Flex wrap="wrap" gap="1.5">
                {names.map((category) => (
                  <ChoiceChip
                    key={category}
                    type="checkbox"
                    name={name}
                    checked={ticked.includes(category)}
                    onChange={(isTicked) => {
                      onChange(
                        isTicked ? [...ticked, category] : ticked.filter((one) => one !== category),
                      );
                    }}
                  >
                    {category}
                  </ChoiceChip>
                ))}
              </Flex>
            </div>
          ))}
        </Stack>
      </FieldGroup>
    </Panel>
  );
}
