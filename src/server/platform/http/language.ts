import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as french from '#domain/texts/fr/server.ts';
import type { ServerTexts } from '#domain/texts/texts.ts';

export type ChooseTexts = (request: FastifyRequest) => ServerTexts;

const CHOOSE_TEXTS = 'chooseTexts';

export function chooseTextsBy(app: FastifyInstance, choose: ChooseTexts = () => french): void {
  app.decorate(CHOOSE_TEXTS, choose);
}

/** The catalogue in which a request is answered. */
export function textsOf(request: FastifyRequest): ServerTexts {
  return request.server.getDecorator<ChooseTexts>(CHOOSE_TEXTS)(request);
}
