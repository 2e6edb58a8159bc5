import { Box, chakra, Flex, Grid, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { lacksItsPicture } from '#domain/catalogue/product-form-pictures.ts';
import type { PictureFields } from '#domain/catalogue/product-form.ts';
import { opaqueColor } from '#domain/catalogue/product.ts';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { focusPanelHeading } from '#ui/effects/focus-panel-heading.ts';
import { Badge } from '#ui/kit/badge.tsx';
import { describedBy, FieldNotes } from '#ui/kit/field-notes.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import type { Editor } from './editor.ts';
import { FileButton } from './file-button.tsx';
import { MoveButtons } from './move-buttons.tsx';
import { UploadProgress } from './upload-progress.tsx';

const messages = adminProductMessages.pictures;

const Swatch = chakra('input', {
  base: {
    boxSize: 'target',
    flexShrink: 0,
    padding: '1',
    appearance: 'none',
    bg: 'bg.panel',
    border: '1.5px solid {colors.neutral.muted}',
    borderRadius: 'full',
    cursor: 'pointer',
    _invalid: { borderColor: 'danger.solid', outlineColor: 'danger.solid' },
    '&::-webkit-color-swatch-wrapper': { padding: 0 },
    '&::-webkit-color-swatch': { border: 'none', borderRadius: 'full' },
    '&::-moz-color-swatch': { border: 'none', borderRadius: 'full' },
  },
});

interface PictureRowProps {
  editor: Editor;
  picture: PictureFields;
  index: number;
}

export function PictureRow(props: PictureRowProps): ReactElement {
  const { editor, picture, index } = props;
  const { form, errors, send } = editor;
  const { key } = picture;
  const id = useId();
  const row = index + 1;
  const colorError = errors[`imagesColors.${index}`];
  const imageError = errors[`images.${index}`];
  const error = colorError ?? imageError ?? picture.refusal;
  const upload = editor.uploads.find((one) => one.key === key);
  const fileAction = picture.url ? messages.replace : messages.pick;
  return (
    <chakra.li
      padding="3"
      borderWidth="1px"
      borderColor={error ? 'danger.muted' : undefined}
      borderRadius="lg"
    >
      <Grid
        templateColumns={{ base: 'auto minmax(0, 1fr)', md: 'auto minmax(0, 1fr) auto' }}
        alignItems="center"
        columnGap="3"
        rowGap="1"
      >
        <Picture
          src={picture.url}
          alt={messages.nameOf(row)}
          sizes="70px"
          boxSize="70px"
          borderRadius="md"
        />
        <Flex wrap="wrap" align="center" columnGap="2" rowGap="1">
          <Flex align="center" gap="2" flex={{ base: '1 0 100%', md: '1' }}>
            <Text textStyle="label" whiteSpace="nowrap">
              {messages.nameOf(row)}
            </Text>
            {index === 0 && <Badge tone="brand">{messages.main}</Badge>}
          </Flex>
          {form.hasColors && (
            <Swatch
              type="color"
              aria-label={messages.colorOf(row)}
              title={messages.colorOf(row)}
              aria-invalid={colorError !== undefined}
              aria-describedby={describedBy(id, { error: colorError })}
              value={opaqueColor(picture.color)}
              onChange={({ target }) => {
                send({ type: 'form.colorPicked', key, color: target.value });
              }}
            />
          )}
          <FileButton
            variant="outline"
            aria-label={messages.fileOf(fileAction, row)}
            aria-invalid={imageError !== undefined || lacksItsPicture(picture)}
            aria-describedby={describedBy(id, { error })}
            onFiles={([file]) => {
              if (file) send({ type: 'form.fileChosen', key, file });
            }}
          >
            {fileAction}
          </FileButton>
        </Flex>
        <RowButtons {...props} />
      </Grid>
      {upload && (
        <UploadProgress
          row={row}
          fileName={upload.file.name}
          fraction={upload === editor.current ? editor.progress : undefined}
        />
      )}
      <Box aria-live="polite">
        <FieldNotes id={id} error={error} />
      </Box>
    </chakra.li>
  );
}

function RowButtons({
  editor: { form, send },
  picture: { key },
  index,
}: PictureRowProps): ReactElement {
  return (
    <Flex justify="end" gridColumn={{ base: 'span 2', md: 'auto' }}>
      <MoveButtons
        row={index + 1}
        rows={form.pictures.length}
        labels={messages}
        onMove={(by) => {
          send({ type: 'form.pictureMoved', key, by });
        }}
      />
      <IconButton
        tone="danger"
        label={messages.remove(index + 1)}
        icon={<Trash2 />}
        onClick={({ currentTarget }) => {
          focusPanelHeading(currentTarget);
          send({ type: 'form.pictureRemoved', key });
        }}
      />
    </Flex>
  );
}
