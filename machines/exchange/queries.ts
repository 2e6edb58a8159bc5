import type {
  CatalogueImport,
  ImportChange,
  ImportRemark,
  ImportWarningGroup,
} from '#api/schema.d.ts';
import { pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

export const LINES_PER_PAGE = 20;
export const IMPORTS_PER_PAGE = 8;

export function importsQuery(page: number): Query<Paged<CatalogueImport>> {
  const params = { query: { page, limit: IMPORTS_PER_PAGE } };
  return {
    key: JSON.stringify(['imports', params]),
    load: (api, signal) => pageOf(api.GET('/api/imports', { params, signal })),
  };
}

export function changesQuery(
  id: string,
  kind: 'created' | 'updated',
  page: number,
): Query<Paged<ImportChange>> {
  const params = { path: { id }, query: { kind, page, limit: LINES_PER_PAGE } };
  return {
    key: JSON.stringify(['import changes', params]),
    load: (api, signal) => pageOf(api.GET('/api/imports/{id}/changes', { params, signal })),
  };
}

export function remarksQuery(
  id: string,
  kind: 'error' | 'warning',
  page: number,
  group?: number,
): Query<Paged<ImportRemark>> {
  const params = { path: { id }, query: { kind, group, page, limit: LINES_PER_PAGE } };
  return {
    key: JSON.stringify(['import remarks', params]),
    load: (api, signal) => pageOf(api.GET('/api/imports/{id}/remarks', { params, signal })),
  };
}

export function warningGroupsQuery(id: string, page: number): Query<Paged<ImportWarningGroup>> {
  const params = { path: { id }, query: { page, limit: LINES_PER_PAGE } };
  return {
    key: JSON.stringify(['import warning groups', params]),
    load: (api, signal) => pageOf(api.GET('/api/imports/{id}/warning-groups', { params, signal })),
  };
}
