import { Box, chakra, Flex } from '@chakra-ui/react';
import { ArrowUp, Plus, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import {
  addRow,
  checkRows,
  MAX_CATEGORY_LENGTH,
  MAX_CHILDREN,
  MAX_PARENTS,
  moveRowUp,
  removeRow,
  renameRow,
  rowField,
  rowsOf,
  type CategoryRow,
  type ParentRow,
} from '#domain/settings/categories-form.ts';
import type { FieldErrors } from '#domain/shared/failure.ts';
import { focusBesideRow } from '#ui/effects/focus-beside-row.ts';
import { Button } from '#ui/kit/button.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { TextField } from '#ui/kit/text-field.tsx';
import { Section, type SectionProps } from './section.tsx';

const messages = adminSettingsMessages.categories;

interface Tree {
  rows: ParentRow[];
  errors: FieldErrors;
  onChange: (rows: ParentRow[]) => void;
}

export function CategoriesSection({ form }: SectionProps): ReactElement {
  const { value: rows, error, onChange } = form.field('categories');
  // A row's error shows from the refusal until the row is put right.
  const standing = Object.entries(checkRows(rows)).filter(([name]) => form.errors[name]);
  const tree = { rows, onChange, errors: Object.fromEntries(standing) };
  const savedRows = rowsOf(form.values.saved.categories);
  return (
    <Section id="categories" intro={messages.intro}>
      <div>
        <chakra.ul
          display="grid"
          gridTemplateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          gap="3"
          marginBlockEnd="4"
        >
          {rows.map((parent, index) => (
            <Branch key={parent.key} tree={tree} parent={parent} index={index} />
          ))}
        </chakra.ul>
        <Button
          variant="soft"
          size="sm"
          icon={<Plus />}
          disabled={rows.length >= MAX_PARENTS}
          onClick={() => {
            onChange(addRow(rows));
          }}
        >
          {messages.addParent}
        </Button>
      </div>
      {JSON.stringify(rows) !== JSON.stringify(savedRows) && (
        <FieldGroup label={adminSettingsMessages.sections.categories} hideLabel error={error}>
          <Button
            variant="outline"
            size="sm"
            icon={<Undo2 />}
            onClick={() => {
              onChange(savedRows);
            }}
          >
            {messages.restore}
          </Button>
        </FieldGroup>
      )}
    </Section>
  );
}

function Branch(props: { tree: Tree; parent: ParentRow; index: number }): ReactElement {
  const { tree, parent, index } = props;
  const label = messages.parent(index + 1);
  const parentName = parent.name || label;
  return (
    <chakra.li padding="2" paddingInlineEnd="0" bg="bg.subtle" borderRadius="lg">
      <Box fontWeight="bold" css={{ '& input': { fontWeight: 'bold' } }}>
        <NameRow tree={tree} row={parent} label={label} isFirst={index === 0} />
      </Box>
      <chakra.ul
        display="grid"
        gridTemplateColumns="minmax(0, 1fr)"
        gap="1.5"
        marginBlock="2"
        marginInlineStart={{ base: '1', sm: '2' }}
        paddingInlineStart="2"
        borderInlineStart="2px solid {colors.brand.muted}"
      >
        {parent.children.map((child, rank) => (
          <li key={child.key}>
            <NameRow
              tree={tree}
              row={child}
              label={messages.child(rank + 1, parentName)}
              isFirst={rank === 0}
            />
          </li>
        ))}
      </chakra.ul>
      <Button
        variant="ghost"
        size="sm"
        icon={<Plus />}
        aria-label={messages.addChildTo(parentName)}
        disabled={parent.children.length >= MAX_CHILDREN}
        onClick={() => {
          tree.onChange(addRow(tree.rows, parent));
        }}
      >
        {messages.addChild}
      </Button>
    </chakra.li>
  );
}

interface NameRowProps {
  tree: Tree;
  row: CategoryRow;
  label: string;
  isFirst: boolean;
}

function NameRow({ tree, row, label, isFirst }: NameRowProps): ReactElement {
  const { rows, errors, onChange } = tree;
  return (
    <Flex align="start">
      <Box flex="1" minInlineSize={0}>
        <TextField
          name={rowField(row)}
          label={label}
          hideLabel
          placeholder={label}
          value={row.name}
          error={errors[rowField(row)]}
          maxLength={MAX_CATEGORY_LENGTH}
          autoComplete="off"
          autoFocus={row.savedAs === undefined}
          style={{ textOverflow: 'ellipsis' }}
          onChange={(name) => {
            onChange(renameRow(rows, row, name));
          }}
        />
      </Box>
      <IconButton
        label={messages.moveUp(row.name || label)}
        icon={<ArrowUp />}
        aria-disabled={isFirst}
        onClick={() => {
          onChange(moveRowUp(rows, row));
        }}
      />
      <IconButton
        tone="danger"
        label={messages.remove(row.name || label)}
        icon={<Trash2 />}
        onClick={({ currentTarget }) => {
          focusBesideRow(currentTarget);
          onChange(removeRow(rows, row));
        }}
      />
    </Flex>
  );
}
