import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';

const api = useApi({ demo: true });
const list = async (client) => (await client.get('/api/slides?includeInactive=true')).body;
const order = async (client) => (await list(client)).map((one) => `${one.position}${one.title}`);

test("slides keep a gapless order, and the owner's outlive the demo with their picture", async () => {
  const admin = await api.admin();
  const [{ image }, sample] = await list(admin);
  await admin.post('/api/slides', { title: 'A', image });
  const { _id } = (await admin.post('/api/slides', { title: 'B', position: 1 })).body;
  await admin.post('/api/slides', { title: 'C' });
  await admin.put(`/api/slides/${sample._id}`, { position: 1 });
  await admin.delete('/api/demo');
  expect(await order(api)).toEqual(['1B', '2A', '3C']);
  expect((await api.get(`${image}?w=160`)).status).toBe(200);
  await admin.put(`/api/slides/${_id}`, { position: 2 });
  expect(await order(api)).toEqual(['1A', '2B', '3C']);
  await admin.delete(`/api/slides/${_id}`);
  expect(await order(api)).toEqual(['1A', '2C']);
});

test('a slide shows on its days in Tunis, and always to an admin who asks', async () => {
  const admin = await api.admin();
  await admin.post('/api/slides', { title: 'A', startsOn: '2026-03-02', endsOn: '2026-03-02' });
  expect(await order(admin)).toContain('3A');
  const shown = [];
  for (const instant of ['01T22:59', '01T23:00', '02T22:59', '02T23:00']) {
    api.clock.set(`2026-03-${instant}Z`);
    shown.push((await order(api)).includes('3A'));
  }
  expect(shown).toEqual([false, true, true, false]);
});

test('a faulty slide, or a twenty-first, is refused', async () => {
  const admin = await api.admin();
  for (const [field, value] of [
    ['title', ' '],
    ['link', 'javascript:void(0)'],
    ['link', '//example.com'],
    ['link', '/\\example.com'],
    ['image', 'https://example.com/a.webp'],
    ['image', `/uploads/${'0'.repeat(32)}.webp`],
    ['startsOn', '2027-02-29'],
    ['endsOn', '2025-12-31'],
    ['position', 0],
  ]) {
    const slide = { title: 'A', startsOn: '2026-01-01', [field]: value };
    const { status, body } = await admin.post('/api/slides', slide);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  const answers = await Promise.all(
    Array.from({ length: 19 }, () => admin.post('/api/slides', { title: 'A' })),
  );
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(1);
  expect(await list(admin)).toHaveLength(20);
});
