import type { Glossary } from './glossary.ts';

export const inspectorGlossary: Glossary = {};
