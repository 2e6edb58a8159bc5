// What the chart hands to the work that it invokes.
import type { ImportChoices } from '#api/schema.d.ts';
import type { SheetUpload, Target, Upload } from './calls.ts';
import { answersOf, mappingOf, type ImportContext, type ImportEvent } from './context.ts';
import type { Work } from './work.ts';

interface Invoker {
  context: ImportContext;
  self: { send: (event: ImportEvent) => void };
}

function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('This step was reached without its file or its import.');
  return value;
}

function uploadOf({ context, self }: Invoker, file: File | undefined): Upload {
  return {
    app: context.app,
    file: present(file),
    onProgress: (fraction) => {
      self.send({ type: 'upload.progressed', fraction });
    },
  };
}

export function target({ context: { app, id } }: Invoker): Target {
  return { app, id: present(id) };
}

export function sheetUpload(invoker: Invoker): SheetUpload {
  const { sheet, tab, id } = invoker.context;
  return { ...uploadOf(invoker, sheet), tab, replaces: id };
}

export function pictureUpload(invoker: Invoker): Upload & Target {
  const { pictures, sentPictures } = invoker.context;
  return { ...uploadOf(invoker, pictures[sentPictures]), ...target(invoker) };
}

export function work({ context: { app, current }, self }: Invoker): Work {
  return { app, current: present(current), tell: self.send };
}

export function previewWork(invoker: Invoker): Work & { choices: ImportChoices } {
  const { context } = invoker;
  const choices = {
    mapping: mappingOf(context),
    answers: answersOf(context),
    fetchPictures: context.fetchesPictures,
  };
  return { ...work(invoker), choices };
}
