import { chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { buttonRecipe } from '#ui/theme/recipes/button.ts';

const Face = chakra('label', buttonRecipe);

interface FileButtonProps extends Pick<
  ComponentProps<'input'>,
  'accept' | 'multiple' | 'aria-label' | 'aria-invalid' | 'aria-describedby'
> {
  variant: 'soft' | 'outline';
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** A native file chooser that looks like a button. It takes pictures unless told otherwise. */
export function FileButton({
  variant,
  onFiles,
  children,
  ...native
}: FileButtonProps): ReactElement {
  return (
    <Face
      variant={variant}
      size="sm"
      cursor="pointer"
      css={{
        '&:has(:focus-visible)': {
          outline: '2px solid {colors.brand.solid}',
          outlineOffset: '2px',
        },
      }}
    >
      <chakra.input
        type="file"
        accept="image/*"
        srOnly
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again, after a failure, would raise no event.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
        {...native}
      />
      {children}
    </Face>
  );
}
