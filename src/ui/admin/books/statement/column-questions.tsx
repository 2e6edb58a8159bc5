import type { ReactElement } from 'react';
import type { StatementColumn, StatementPreview } from '#api/schema.d.ts';
import { columnUseOf, type ColumnUse } from '#domain/books/statement-columns.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { FieldGrid } from '#ui/kit/field-grid.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { SelectField } from '#ui/kit/select-field.tsx';
import type { StepProps } from './step.ts';

type Holding = StatementPreview['undecided'][number]['holds'];
type QuestionsProps = StepProps & { preview: StatementPreview };

const text = messages.undecided;

const USES: Record<Holding, ColumnUse[]> = {
  amounts: ['moreFeeColumns', 'withheldColumn', 'collectedColumn', 'netColumn', 'ignoredColumns'],
  statuses: ['statusColumn', 'ignoredColumns'],
  references: ['trackingColumn', 'orderColumn'],
};

/** Says what a column holds. One that has a use shared with others shows it, and may leave it. */
export function ColumnQuestion({
  context,
  send,
  preview,
  column: { index, letters, header, sample },
}: QuestionsProps & { column: StatementColumn }): ReactElement {
  const holds = preview.undecided.find(({ column }) => column === index)?.holds;
  const uses = USES[holds ?? 'amounts'];
  const hints = [holds && text.hints[holds], sample && messages.sample(sample)];
  return (
    <SelectField
      name={`column-${index}`}
      label={text.label(messages.columnName(letters, header))}
      hint={hints.filter(Boolean).join(' ')}
      options={[
        { value: '', label: text.choose, disabled: true },
        ...uses.map((use) => ({ value: use, label: messages.roles[use] })),
      ]}
      value={columnUseOf(context.chosen ?? preview.mapping, index) ?? ''}
      onChange={(value) => {
        const role = uses.find((use) => use === value);
        if (role) send({ type: 'column.chosen', role, index });
      }}
    />
  );
}

export function ColumnQuestions(props: QuestionsProps): ReactElement {
  const { columns, undecided } = props.preview;
  return (
    <Panel title={text.title} borderColor="warning.solid">
      <FieldGrid>
        {columns
          .filter(({ index }) => undecided.some(({ column }) => column === index))
          .map((column) => (
            <ColumnQuestion key={column.index} {...props} column={column} />
          ))}
      </FieldGrid>
    </Panel>
  );
}
