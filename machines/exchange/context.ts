import type { CatalogueImport, ImportAnswers, ImportQuestion } from '#api/schema.d.ts';
import { readImportAddress } from '#domain/exchange/import-address.ts';
import { isSameMapping, mappingFrom } from '#domain/exchange/import-columns.ts';
import type { ImportMapping } from '#domain/exchange/import-fields.ts';
import { openQuestions, type Topic } from '#domain/exchange/import-questions.ts';
import type { Services } from '#machines/ports.ts';
import type { WorkEvent } from './work.ts';

type OtherTabs = NonNullable<CatalogueImport['sheet']>['others'];

export interface ImportContext {
  app: Services;
  /** As the address gives it. */
  id: string | undefined;
  /** What the server last said of the import. */
  current: CatalogueImport | undefined;
  sheet: File | undefined;
  /** The workbook's tab to read. Without one, the server chooses. */
  tab: string | undefined;
  /** The sheet that the server has. It is sent again to read another of its tabs. */
  sent: { file: File; otherTabs: OtherTabs } | undefined;
  /** They are kept once sent, to go with a sheet that replaces this one. */
  pictures: File[];
  sentPictures: number;
  /** The share of the file under way that has gone. */
  progress: number;
  /** A sentence for each file that was refused. */
  setAside: string[];
  /** The owner's corrections. Without any, the server's reading of the columns stands. */
  chosen: ImportMapping | undefined;
  /** The owner's answers since the last preview. Without any, those that the server has stand. */
  answers: ImportAnswers | undefined;
  fetchesPictures: boolean;
  refusals: number;
  isOutOfTouch: boolean;
  problem: string | undefined;
}

export type ImportEvent =
  | WorkEvent
  | { type: 'files.chosen'; files: File[]; tab?: string }
  | { type: 'upload.progressed'; fraction: number }
  | { type: 'upload.cancelled' }
  | { type: 'column.chosen'; index: number; field: string }
  | { type: 'question.answered'; topic: Topic; answer: string }
  | { type: 'preview.requested' }
  | { type: 'fetching.toggled' }
  | { type: 'columns.reopened' }
  | { type: 'import.confirmed' }
  | { type: 'import.discarded' }
  | { type: 'undo.requested' }
  | { type: 'undo.confirmed' }
  | { type: 'undo.cancelled' }
  | { type: 'retry.requested' }
  | { type: 'connection.restored' }
  | { type: 'location.changed'; location: string };

export function contextAt(app: Services, location: string): ImportContext {
  return {
    app,
    id: readImportAddress(location).id,
    current: undefined,
    sheet: undefined,
    tab: undefined,
    sent: undefined,
    pictures: [],
    sentPictures: 0,
    progress: 0,
    setAside: [],
    chosen: undefined,
    answers: undefined,
    fetchesPictures: false,
    refusals: 0,
    isOutOfTouch: false,
    problem: undefined,
  };
}

export function mappingOf({ chosen, current }: ImportContext): ImportMapping {
  return chosen ?? mappingFrom(current?.sheet?.columns ?? []);
}

/** The questions were about the columns as the server read them: another column may not raise them. */
export function questionsOf(context: ImportContext): ImportQuestion[] {
  const { sheet } = context.current ?? {};
  const isAsRead = isSameMapping(mappingOf(context), mappingFrom(sheet?.columns ?? []));
  return (isAsRead ? sheet?.questions : undefined) ?? [];
}

export function answersOf(context: ImportContext): ImportAnswers {
  if (questionsOf(context).length === 0) return {};
  return context.answers ?? context.current?.sheet?.answers ?? {};
}

export function hasOpenQuestions(context: ImportContext): boolean {
  return openQuestions(questionsOf(context), answersOf(context)).length > 0;
}

export function unsentPictures({ pictures, sentPictures }: ImportContext): File[] {
  return pictures.slice(sentPictures);
}

/** The products that the import creates or updates. */
export function changedCount(current: CatalogueImport | undefined): number {
  return current?.counts ? current.counts.created + current.counts.updated : 0;
}
