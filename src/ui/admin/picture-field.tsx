import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { ImagePlus, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { pictureFieldMessages as messages } from '#domain/messages/picture-field.ts';
import { usePictureUpload } from '#ui/actors/use-picture-upload.ts';
import { useFileDrop } from '#ui/effects/use-file-drop.ts';
import { FieldGroup } from '#ui/kit/field-group.tsx';
import { IconButton } from '#ui/kit/icon-button.tsx';
import { Picture } from '#ui/kit/picture.tsx';
import { FileButton } from './catalogue/product-edit/file-button.tsx';
import { UploadProgress } from './catalogue/product-edit/upload-progress.tsx';

interface PictureFieldProps {
  label: string;
  /** An upload's URL, or blank. */
  value: string;
  onChange: (url: string) => void;
  /** Told when a file starts and stops being sent, so that the form can wait for it. */
  onBusyChange?: (isBusy: boolean) => void;
  error?: string;
  hint?: string;
  /** The preview's width over its height. */
  aspectRatio?: number;
}

/** One picture. It takes a file dropped anywhere on the page, so a page shows one at a time. */
export function PictureField(props: PictureFieldProps): ReactElement {
  const { label, value, onChange, onBusyChange, error, hint, aspectRatio = 1 } = props;
  const { sending, refusal, choose, dismiss } = usePictureUpload(onChange, onBusyChange);
  const isDragging = useFileDrop(choose);
  return (
    <Box aria-live="polite">
      <FieldGroup label={label} error={refusal ?? error} hint={hint}>
        <Box
          padding="3"
          bg={isDragging ? 'brand.subtle' : 'bg'}
          border="1.5px dashed"
          borderColor={isDragging ? 'brand.solid' : 'border.strong'}
          borderRadius="lg"
        >
          <Flex wrap="wrap" align="center" columnGap="4" rowGap="3">
            <Picture
              src={value}
              alt={label}
              sizes={`${Math.ceil(80 * aspectRatio)}px`}
              blockSize="20"
              aspectRatio={aspectRatio}
              borderRadius="md"
            />
            <Stack flex="1 1 13rem" gap="1.5">
              <Flex align="center" gap="1">
                <FileButton variant="soft" onFiles={choose}>
                  <ImagePlus />
                  {value ? messages.replace : messages.choose}
                </FileButton>
                {(sending ?? value) && (
                  <IconButton
                    tone="danger"
                    label={sending ? messages.cancel : messages.remove}
                    icon={sending ? <X /> : <Trash2 />}
                    onClick={() => {
                      dismiss();
                      if (!sending) onChange('');
                    }}
                  />
                )}
              </Flex>
              <Text textStyle="small" color="fg.muted">
                {adminProductMessages.pictures.formats}{' '}
                <Box as="span" hideBelow="md">
                  {messages.drop}
                </Box>
              </Text>
            </Stack>
          </Flex>
          <Box aria-live="off">{sending && <UploadProgress row={1} {...sending} />}</Box>
        </Box>
      </FieldGroup>
    </Box>
  );
}
