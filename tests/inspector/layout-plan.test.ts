// What the drawing says, before anything is placed.
import { expect, test } from 'vitest';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import { planOf } from '#machines/inspector/layout-plan.ts';
import { overlaps } from '#machines/inspector/layout-text.ts';
import { gate } from './sample-chart.ts';

const words = inspectorMessages.drawing;
const { root, arrows } = planOf(gate, (text) => text.length);
const flatten = (node) => [node, ...node.children.flatMap(flatten)];
const nodes = flatten(root);
const cardOf = (id) => nodes.find((node) => node.id === id).card;
const said = ({ lines }) => lines.map(({ style, text }) => `${style}: ${text}`);
const labelsOn = (id) => arrows.find((arrow) => arrow.id === id).labels.map(said);

test('each state has the shape of its kind, and a group starts with its markers and first state', () => {
  expect(nodes.map(({ id, shape }) => `${id} ${shape}`)).toEqual([
    'gate group',
    'gate:initial initial',
    'gate:anyTime anyTime',
    'gate.shut state',
    'gate.gone final',
    'gate.choosing decision',
    'gate.open group',
    'gate.open.light region',
    'gate.open.light:initial initial',
    'gate.open.light.on state',
    'gate.open.light.off state',
    'gate.open.bell region',
    'gate.open.bell:initial initial',
    'gate.open.bell.mute group',
    'gate.open.bell.mute:initial initial',
    'gate.open.bell.mute.asleep state',
  ]);
});

test('one arrow joins two states, and knows when it leads back', () => {
  expect(arrows.map(({ id, goesBack }) => (goesBack ? `${id} (back)` : id))).toEqual([
    'gate:initial > gate.shut',
    'gate.open.light:initial > gate.open.light.on',
    'gate.open.bell:initial > gate.open.bell.mute',
    'gate.open.bell.mute:initial > gate.open.bell.mute.asleep',
    'gate:anyTime > gate.shut',
    'gate.shut > gate.choosing',
    'gate.choosing > gate.open',
    'gate.choosing > gate.gone (back)',
    'gate.choosing > gate.shut (back)',
    'gate.open.light.on > gate.open.light.off',
  ]);
  expect(labelsOn('gate.shut > gate.choosing')).toEqual([
    ['trigger: knock', 'code: knock'],
    ['trigger: watch : échec', 'code: watch'],
  ]);
});

test('conditions are numbered only when several compete', () => {
  expect(['open', 'gone', 'shut'].flatMap((to) => labelsOn(`gate.choosing > gate.${to}`))).toEqual([
    ['condition: 1. si isFriend', 'code: [isFriend]'],
    ['condition: 2. si isFoe', 'code: [isFoe]'],
    ['condition: 3. sinon'],
  ]);
  expect(labelsOn('gate.open.light.on > gate.open.light.off')).toEqual([
    ['condition: si isDay', 'code: [isDay]'],
  ]);
});

test('a card tells its description, its work, and what happens without leaving it', () => {
  expect(said(cardOf('gate.shut'))).toEqual([
    'title: shut',
    'code: shut',
    'note: Rien ne passe.',
    `caption: ${words.work('watch')}`,
    `caption: ${words.stays}`,
  ]);
  expect(cardOf('gate.shut').labels.map(said)).toEqual([
    ['trigger: wait', 'note: Encore.', `note: ${words.restarts}`, 'code: wait'],
    ['trigger: look', 'condition: si isDay', 'code: look [isDay]'],
  ]);
  expect(said(cardOf('gate.open'))).toEqual([
    'heading: open',
    'code: open',
    `caption: ${words.parallel}`,
  ]);
  expect(said(cardOf('gate:anyTime'))).toEqual([`trigger: ${words.anyTime}`]);
  expect(cardOf('gate:initial')).toEqual({ width: 16, height: 16, lines: [], labels: [] });
});

test("a state stacks its labels, the root's stand side by side, and all keep off the edges", () => {
  const [[wait, look], [ping, pong]] = ['gate.shut', 'gate'].map((id) => cardOf(id).labels);
  expect([look.x, look.width, look.y - wait.y - wait.height]).toEqual([wait.x, wait.width, 4]);
  expect([pong.y, pong.x - ping.x - ping.width]).toEqual([ping.y, 4]);
  for (const { lines, labels, width, height } of ['gate.shut', 'gate'].map(cardOf)) {
    const boxes = [...lines, ...labels];
    expect(boxes.filter((one) => boxes.some((box) => box !== one && overlaps(one, box)))).toEqual(
      [],
    );
    expect(width - Math.max(...boxes.map((box) => box.x + box.width))).toBe(14);
    expect(height - Math.max(...boxes.map((box) => box.y + box.height))).toBe(11);
  }
});
