import { chakra, Flex } from '@chakra-ui/react';
import { useSelector } from '@xstate/react';
import { Check, Undo2 } from 'lucide-react';
import { useId, useRef, type ReactElement } from 'react';
import type { ActorRefFrom } from 'xstate';
import { stockMessages } from '#domain/messages/stock.ts';
import { keyOf, type Cell } from '#domain/stock/article-edits.ts';
import { queuedFor } from '#machines/stock/article-edits-setup.ts';
import type { articleEditsMachine } from '#machines/stock/article-edits.ts';
import { describedBy, FieldNotes } from '#ui/kit/field-notes.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { controlRecipe } from '#ui/theme/recipes/control.ts';

const text = stockMessages.list;

const LONGEST_USUAL_PRICE = '999,00'.length;

const Input = chakra('input', controlRecipe);

export type Editor = ActorRefFrom<typeof articleEditsMachine>;

interface NumberCellProps {
  editor: Editor;
  cell: Cell;
  label: string;
  /** Where a product has several. It is never cut: joined options may differ only at their end. */
  size?: string | undefined;
  value: number;
  /** The product's. */
  version: number;
  written: string;
  hint?: string | undefined;
}

/** A number of the list that is corrected where it stands. */
export function NumberCell(props: NumberCellProps): ReactElement {
  const { editor, cell, label, size, value, version, written } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const draft = useSelector(editor, ({ context }) => context.drafts[keyOf(cell)]);
  const queued = useSelector(editor, ({ context }) => queuedFor(context, cell));
  const isSaved = useSelector(editor, ({ context }) => context.saved === keyOf(cell));
  const error = draft?.error;
  const hint = error ? undefined : props.hint;
  const isPrice = cell.field === 'price';
  const answer = (type: 'cell.submitted' | 'cell.restored') => (): void => {
    input.current?.focus();
    editor.send({ type, cell });
  };

  return (
    <Flex direction="column" align="end" whiteSpace="normal">
      <Flex wrap="wrap" align="center" justify="end" columnGap="2" maxInlineSize="52">
        {size !== undefined && (
          <chakra.span aria-hidden dir="auto" textStyle="small" overflowWrap="anywhere">
            {size}
          </chakra.span>
        )}
        <Flex position="relative" align="center" flexShrink={0}>
          <Input
            ref={input}
            aria-label={label}
            aria-invalid={error ? true : undefined}
            aria-describedby={describedBy(id, { error, hint })}
            inputMode={isPrice ? 'decimal' : 'numeric'}
            enterKeyHint="done"
            autoComplete="off"
            maxLength={20}
            readOnly={queued !== undefined}
            value={(draft ?? queued)?.text ?? written}
            inlineSize={isPrice && written.length > LONGEST_USUAL_PRICE ? '8.75rem' : '6.5rem'}
            minBlockSize="target"
            paddingBlock="1"
            paddingInlineStart="2"
            paddingInlineEnd={isPrice ? '8' : '3'}
            textAlign="end"
            onFocus={(event) => {
              event.target.select();
            }}
            onChange={(event) => {
              editor.send({
                type: 'cell.typed',
                cell,
                text: event.target.value,
                shown: value,
                version,
              });
            }}
            onKeyDown={({ key }) => {
              if (key === 'Enter') editor.send({ type: 'cell.submitted', cell });
              if (key === 'Escape') editor.send({ type: 'cell.restored', cell });
            }}
            onBlur={() => {
              // Turning to another window, half way through a number, is not leaving the box.
              if (document.hasFocus()) editor.send({ type: 'cell.left', cell });
            }}
          />
          {isPrice && (
            <chakra.span
              position="absolute"
              insetInlineEnd="3"
              color="fg.muted"
              textStyle="small"
              pointerEvents="none"
            >
              {text.currency}
            </chakra.span>
          )}
          {isSaved && (
            <chakra.span
              position="absolute"
              insetBlockStart="-1.5"
              insetInlineEnd="-1.5"
              padding="0.5"
              borderRadius="full"
              bg="success.solid"
              color="success.contrast"
            >
              <Check size={14} />
            </chakra.span>
          )}
        </Flex>
      </Flex>
      <chakra.div
        aria-live="polite"
        position="relative"
        maxInlineSize="52"
        textAlign={error ? 'start' : 'end'}
      >
        {isSaved && <chakra.span srOnly>{text.saved}</chakra.span>}
        <FieldNotes id={id} error={error} hint={hint} />
      </chakra.div>
      {error && (
        <Flex gap="1" marginBlockStart="1.5">
          <IconButton
            variant="soft"
            label={text.save}
            icon={<Check />}
            onClick={answer('cell.submitted')}
          />
          <IconButton label={text.cancel} icon={<Undo2 />} onClick={answer('cell.restored')} />
        </Flex>
      )}
    </Flex>
  );
}
