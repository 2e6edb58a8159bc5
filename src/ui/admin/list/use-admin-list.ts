import type { EventFromLogic } from 'xstate';
import { listLocation, type ListView } from '#domain/shared/admin-list.ts';
import type { Paged } from '#machines/shared/answers.ts';
import { listControlsMachine } from '#machines/shared/list-controls.ts';
import { listQuery, type ListSource } from '#machines/shared/list-source.ts';
import { useRequest, type RequestView } from '#ui/actors/use-request.ts';
import { useScreen } from '#ui/actors/use-screen.ts';

export interface AdminListView<Row> extends RequestView<Paged<Row>> {
  view: ListView;
  text: string;
  pageSize: number;
  sortKeys: readonly string[];
  hrefFor: (changes: Partial<ListView>) => string;
  send: (event: EventFromLogic<typeof listControlsMachine>) => void;
}

/** Joins the machine that holds a list's controls to the request for the page that they name. */
export function useAdminList<Row, Key extends string>(
  source: ListSource<Row, Key>,
): AdminListView<Row> {
  const { path, sortKeys } = source;
  const [snapshot, send] = useScreen(listControlsMachine, { path, sortKeys });
  const { view, text, pageSize } = snapshot.context;
  const request = useRequest(listQuery(source, view, pageSize));
  const hrefFor = (changes: Partial<ListView>): string =>
    listLocation(path, { ...view, ...changes });
  return { ...request, view, text, pageSize, sortKeys, hrefFor, send };
}
