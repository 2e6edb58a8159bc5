import { CATALOGUE_IMPORT_PATH } from '#domain/shared/admin-links.ts';
import { parseLocation } from '#domain/shared/links.ts';

export const IMPORT_TABS = ['created', 'updated', 'error', 'warning'] as const;
export type ImportTab = (typeof IMPORT_TABS)[number];

/** Without an `id`, `page` is that of the earlier imports. */
export interface ImportAddress {
  id?: string;
  tab?: ImportTab;
  /** Of warnings. Without one, their tab lists the groups. */
  group?: number;
  page?: number;
}

export function importLocation({ id, tab, group, page = 1 }: ImportAddress = {}): string {
  const query = new URLSearchParams();
  if (id !== undefined) query.set('id', id);
  if (tab !== undefined) query.set('tab', tab);
  if (group !== undefined) query.set('group', String(group));
  if (page > 1) query.set('page', String(page));
  return [CATALOGUE_IMPORT_PATH, query.toString()].filter(Boolean).join('?');
}

function rankIn(text: string | null): number | undefined {
  return /^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : undefined;
}

export function readImportAddress(location: string): ImportAddress & { page: number } {
  const query = parseLocation(location).searchParams;
  const id = query.get('id') ?? '';
  return {
    id: id === '' ? undefined : id,
    tab: IMPORT_TABS.find((tab) => tab === query.get('tab')),
    group: rankIn(query.get('group')),
    page: rankIn(query.get('page')) ?? 1,
  };
}
