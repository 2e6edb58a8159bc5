import { assertEvent, assign, setup } from 'xstate';
import type { Product } from '#api/schema.d.ts';
import {
  BLANK_PRODUCT,
  draftOf,
  type ProductDraft,
  type StoredProduct,
} from '#domain/catalogue/product-draft.ts';
import {
  applyEdit,
  errorsAfter,
  type FormEdit,
  type FormInProgress,
} from '#domain/catalogue/product-form-edits.ts';
import { lossesOf } from '#domain/catalogue/product-form-losses.ts';
import { mergeForm } from '#domain/catalogue/product-form-merge.ts';
import {
  lacksItsPicture,
  proposeColor,
  type Upload,
} from '#domain/catalogue/product-form-pictures.ts';
import { holdsSave } from '#domain/catalogue/product-form-saved.ts';
import {
  changeRow,
  checkPromotionGiven,
  formOf,
  inputOf,
  type PictureFields,
  type ProductForm,
} from '#domain/catalogue/product-form.ts';
import {
  checkCategory,
  checkColors,
  checkImages,
  checkNumbers,
  checkProductName,
  checkSizeRows,
  findDuplicateSizes,
} from '#domain/catalogue/product-input.ts';
import { adminProductMessages as messages } from '#domain/messages/admin-product.ts';
import {
  hasErrors,
  isOutdated,
  isUnanswered,
  outcomeUnknown,
  toFailure,
  type Failure,
  type FieldErrors,
} from '#domain/shared/failure.ts';
import type { FieldChange } from '#domain/shared/merge.ts';
import type { Services } from '#machines/ports.ts';
import { detectColor, loadProduct, saveProduct, uploadPicture } from './product-edit-calls.ts';

interface ProductEditInput {
  app: Services;
  id: string;
}

export interface ProductEditContext extends ProductEditInput, FormInProgress {
  /** As the server last gave it. */
  product: StoredProduct;
  version: number;
  /** What others changed under the form, from the save that they stopped until one succeeds. */
  changes?: FieldChange[];
  /** The upload under way. It is abandoned if it leaves the queue. */
  current?: Upload;
  progress: number;
  errors: FieldErrors;
  duplicateSizes: string[];
  /** What the save would drop, in sentences. */
  losses: string[];
  /** A save that got no verdict, until the product has been read again. */
  unanswered?: { form: ProductForm; failure: Failure };
  /** Whether `changes` may include those of such a save. */
  maybeSaved?: boolean;
  failure?: Failure;
  /** Grows with each refused submit, so that the view moves the focus each time. */
  refusals: number;
}

export type ProductEditEvent =
  | FormEdit
  | { type: 'product.submitted' }
  | { type: 'losses.confirmed' }
  | { type: 'losses.declined' }
  | { type: 'upload.progressed'; fraction: number }
  | { type: 'retry.requested' }
  | { type: 'connection.restored' };

export function initialContext(input: ProductEditInput): ProductEditContext {
  return {
    ...input,
    product: BLANK_PRODUCT,
    version: 0,
    form: formOf(BLANK_PRODUCT),
    uploads: [],
    refusedFiles: [],
    progress: 0,
    errors: {},
    duplicateSizes: [],
    losses: [],
    refusals: 0,
  };
}

export function currentUpload({ current }: ProductEditContext): Upload {
  if (current === undefined) throw new Error('No upload is under way.');
  return current;
}

export function uploadedUrl(context: ProductEditContext): string {
  return context.form.pictures.find(({ key }) => key === currentUpload(context).key)?.url ?? '';
}

function withCurrentRow(context: ProductEditContext, changes: Partial<PictureFields>): ProductForm {
  const { form } = context;
  return { ...form, pictures: changeRow(form.pictures, currentUpload(context).key, changes) };
}

function draftIn({ form }: ProductEditContext): ProductDraft {
  return draftOf(inputOf(form));
}

const CHECKS = {
  category: (draft, { app }) => checkCategory(draft, app.settings().categories),
  sizeRows: checkSizeRows,
  colors: checkColors,
  images: checkImages,
  name: checkProductName,
  numbers: (draft, { form }) => ({ ...checkNumbers(draft), ...checkPromotionGiven(form) }),
} satisfies Record<string, (draft: ProductDraft, context: ProductEditContext) => FieldErrors>;

type Check = keyof typeof CHECKS;

function errorsIn(context: ProductEditContext, check: Check): FieldErrors {
  return CHECKS[check](draftIn(context), context);
}

export const productEditSetup = setup({
  types: {
    input: {} as ProductEditInput,
    context: {} as ProductEditContext,
    events: {} as ProductEditEvent,
    tags: {} as 'busy' | 'unsaved' | 'uploading',
  },
  actors: { loadProduct, saveProduct, uploadPicture, detectColor },
  guards: {
    hasKnownCategory: ({ context }) => !hasErrors(errorsIn(context, 'category')),
    hasSoundSizeRows: ({ context }) => !hasErrors(errorsIn(context, 'sizeRows')),
    losesNothing: ({ context }) =>
      findDuplicateSizes(draftIn(context)).length === 0 &&
      lossesOf(context.form, context.product).length === 0,
    hasUniqueColors: ({ context }) => !hasErrors(errorsIn(context, 'colors')),
    hasUniqueImages: ({ context }) => !hasErrors(errorsIn(context, 'images')),
    hasNameIfActive: ({ context }) => !hasErrors(errorsIn(context, 'name')),
    hasSoundNumbers: ({ context }) => !hasErrors(errorsIn(context, 'numbers')),
    hasFilesToSend: ({ context }) => context.uploads.length > 0,
    hasSentAllFiles: ({ context }) => context.uploads.length === 0,
    hasAllItsPictures: ({ context }) => !context.form.pictures.some(lacksItsPicture),
    needsRereading: (_, { error }: { error: unknown }) => isOutdated(error) || isUnanswered(error),
    wasNotSaved: ({ context }, { output }: { output: Product }) =>
      context.unanswered !== undefined && output.version === context.version,
    wasSaved: ({ context }, { output }: { output: Product }) =>
      context.unanswered?.form === context.form &&
      holdsSave(context.form, context.product, output, context.app.settings().categories),
    isUploadAbandoned: ({ context }) => !context.uploads.includes(currentUpload(context)),
  },
  actions: {
    fillForm: assign((_, { output }: { output: Product }) => ({
      product: output,
      version: output.version,
      form: formOf(output),
      changes: undefined,
      unanswered: undefined,
      refusedFiles: [],
    })),
    mergeChanges: assign(({ context }, { output }: { output: Product }) => ({
      product: output,
      version: output.version,
      unanswered: undefined,
      maybeSaved: context.unanswered !== undefined,
      ...mergeForm(context.form, context.product, output),
    })),
    noteSilence: assign(({ context: { form } }, { error }: { error: unknown }) =>
      isUnanswered(error) ? { unanswered: { form, failure: toFailure(error) } } : {},
    ),
    showSilence: assign(({ context }) => ({
      failure: context.unanswered?.failure,
      unanswered: undefined,
    })),
    showUnread: assign(({ context }, { error }: { error: unknown }) => {
      const isInDoubt = context.unanswered !== undefined && isUnanswered(error);
      return { failure: isInDoubt ? outcomeUnknown() : toFailure(error) };
    }),
    applyEdit: assign(({ context }, edit: FormEdit) => ({
      ...applyEdit(context, edit),
      errors: errorsAfter(edit, context.errors, context.form),
    })),
    forgetErrors: assign({ errors: {}, failure: undefined }),
    showErrors: assign(({ context }, check: Check) => ({ errors: errorsIn(context, check) })),
    showFailure: assign((_, { error }: { error: unknown }) => {
      const failure = toFailure(error);
      return { failure, errors: failure.fields };
    }),
    countRefusal: assign({ refusals: ({ context }) => context.refusals + 1 }),
    nameLosses: assign({
      losses: ({ context }) => lossesOf(context.form, context.product),
      duplicateSizes: ({ context }) => findDuplicateSizes(draftIn(context)),
    }),
    announceSave: ({ context: { app, product } }) => {
      app.notify({
        tone: 'success',
        text: product.active ? messages.saved : messages.savedInactive,
      });
    },
    takeNextFile: assign({ current: ({ context }) => context.uploads[0], progress: 0 }),
    keepProgress: assign(({ event }) => {
      assertEvent(event, 'upload.progressed');
      return { progress: event.fraction };
    }),
    keepPicture: assign(({ context }, { output }: { output: string }) => ({
      form: withCurrentRow(context, { url: output }),
      progress: 1,
    })),
    showUploadFailure: assign(({ context }, { error }: { error: unknown }) => {
      const { name } = currentUpload(context).file;
      const refusal = messages.pictures.refusal(name, toFailure(error).message);
      return { form: withCurrentRow(context, { refusal }) };
    }),
    proposeColor: assign(({ context }, { output }: { output: string | undefined }) => {
      if (output === undefined) return {};
      const pictures = proposeColor(context.form.pictures, currentUpload(context).key, output);
      return { form: { ...context.form, pictures } };
    }),
    releaseFile: assign(({ context: { uploads, current } }) => ({
      uploads: uploads.filter((upload) => upload !== current),
      current: undefined,
    })),
  },
});
