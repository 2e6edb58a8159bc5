import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { ImagePlus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_PICTURES } from '#domain/catalogue/product-limits.ts';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { useFileDrop } from '#ui/effects/use-file-drop.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { ChoiceChip } from '#ui/kit/choice-chip.tsx';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { Panel } from '#ui/kit/panel.tsx';
import { plainField, type Editor } from './editor.ts';
import { FileButton } from './file-button.tsx';
import { PictureRow } from './picture-row.tsx';

const messages = adminProductMessages.pictures;

export function PicturesPanel({ editor }: { editor: Editor }): ReactElement {
  const { form, refusedFiles, send } = editor;
  return (
    <Panel title={messages.title}>
      <Stack gap="4">
        <RoleChoice editor={editor} />
        {form.pictures.length > 0 && (
          <chakra.ol display="grid" gridTemplateColumns="minmax(0, 1fr)" gap="2">
            {form.pictures.map((picture, index) => (
              <PictureRow key={picture.key} editor={editor} picture={picture} index={index} />
            ))}
          </chakra.ol>
        )}
        <DropZone
          onFiles={(files) => {
            send({ type: 'form.filesAdded', files });
          }}
        />
        {refusedFiles.map((refusal) => (
          <Alert key={refusal} tone="danger">
            {refusal}
          </Alert>
        ))}
        {form.hasColors && form.pictures.length < MAX_PICTURES && (
          <Button
            variant="outline"
            size="sm"
            alignSelf="start"
            icon={<Plus />}
            onClick={() => {
              send({ type: 'form.pictureAdded' });
            }}
          >
            {messages.addPair}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}

function RoleChoice({ editor }: { editor: Editor }): ReactElement {
  const { name, value, onChange } = plainField(editor, 'hasColors');
  return (
    <FieldGroup label={messages.role} hint={value ? messages.colorsHint : messages.galleryHint}>
      <Flex wrap="wrap" gap="2">
        {[true, false].map((hasColors) => (
          <ChoiceChip
            key={String(hasColors)}
            name={name}
            checked={value === hasColors}
            onChange={() => {
              onChange(hasColors);
            }}
          >
            {hasColors ? messages.asColors : messages.asGallery}
          </ChoiceChip>
        ))}
      </Flex>
    </FieldGroup>
  );
}

function DropZone({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const isDragging = useFileDrop(onFiles);
  return (
    <Flex
      direction="column"
      align="center"
      gap="2"
      padding="5"
      textAlign="center"
      bg={isDragging ? 'brand.subtle' : 'bg'}
      border="1.5px dashed"
      borderColor={isDragging ? 'brand.solid' : 'border.strong'}
      borderRadius="lg"
    >
      <Flex align="center" gap="3">
        <FileButton variant="soft" multiple onFiles={onFiles}>
          <ImagePlus />
          {messages.choose}
        </FileButton>
        <Text hideBelow="md">{messages.drop}</Text>
      </Flex>
      <Text textStyle="small" color="fg.muted">
        {messages.formats}
      </Text>
    </Flex>
  );
}
