import { fromPromise } from 'xstate';
import type { Product } from '#api/schema.d.ts';
import { needsLatestStock, payloadOf } from '#domain/product-form-stock.ts';
import type { ProductForm } from '#domain/product-form.ts';
import type { StoredProduct } from '#domain/product-draft.ts';
import type { Services } from './ports.ts';
import { dataOf } from './shared/answers.ts';

interface Target {
  app: Services;
  id: string;
}

function readProduct({ app, id }: Target, signal?: AbortSignal): Promise<Product> {
  return dataOf(app.api.GET('/api/products/{id}', { params: { path: { id } }, signal }));
}

export const loadProduct = fromPromise<Product, Target>(({ input, signal }) =>
  readProduct(input, signal),
);

export const saveProduct = fromPromise<
  Product,
  Target & { form: ProductForm; product: StoredProduct }
>(async ({ input }) => {
  const { app, id, form, product } = input;
  const latest = needsLatestStock(form, product) ? await readProduct(input) : product;
  const body = { _id: id, ...payloadOf(form, product, latest) };
  return dataOf(app.api.PUT('/api/products/{id}', { params: { path: { id } }, body }));
});

export const uploadPicture = fromPromise<
  string,
  { app: Services; file: File; onProgress: (fraction: number) => void }
>(async ({ input: { app, file, onProgress }, signal }) => {
  const parts = new FormData();
  parts.set('file', file);
  const { fileUrl } = await dataOf(
    app.api.POST('/api/utils/upload', {
      body: { file },
      bodySerializer: () => parts,
      fetch: app.network.withProgress(onProgress),
      signal,
    }),
  );
  return fileUrl;
});

export const detectColor = fromPromise<string | undefined, { app: Services; url: string }>(
  async ({ input: { app, url }, signal }) => {
    const call = app.api.POST('/api/utils/get_dominant_colors', { body: { urls: [url] }, signal });
    return (await dataOf(call)).dominant_colors[0];
  },
);
