import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { host, hostTable, problem } from '../../test/support/hosted.ts';
import { ROUTES } from '../api/routes.ts';

const again = { 'idempotency-key': 'first-try' };

async function afterOneTurn() {
  const table = await hostTable();
  await table.ash.post(`${table.at}/orders`, { text: '=Ash writes' });
  await table.briar.post(`${table.at}/orders`, { text: 'Briar writes' });
  await table.referee.post(`${table.at}/publish`);
  return table;
}

test('the OpenAPI document describes every route, and nothing else', async () => {
  const { visitor } = await host();
  const { openapi, paths } = await visitor().get('/api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(openapi).toBe('3.1.0');
  expect(described.sort()).toEqual(Object.keys(ROUTES).sort());

  const { requestBody, parameters, responses } = paths['/api/campaigns/{id}/orders'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['text']);
  expect(parameters.map(({ name }) => name).sort()).toEqual(['as', 'id', 'idempotency-key']);
  expect(responses[200].content['application/json'].schema.required).toContain('check');
});

test('a draft is published exactly as shown, with a die that the referee set', async () => {
  const { referee, spectator, at } = await hostTable();
  const [die] = (await referee.post(`${at}/draft`)).rolls;
  const value = (die.value % 6) + 1;
  await referee.post(`${at}/overrules`, { address: `${die.key} #${die.count}`, value });
  const draft = await referee.post(`${at}/draft`);
  const { rolls } = await referee.post(`${at}/publish`, { basis: draft.basis });

  expect(rolls).toEqual(draft.rolls);
  expect(JSON.stringify((await spectator.get(`${at}/reports/latest`)).public)).toContain(`The wind is ${value}.`);
});

test('a draft is not published if orders have changed since', async () => {
  const { referee, ash, at } = await hostTable();
  const { basis } = await referee.post(`${at}/draft`);
  await ash.post(`${at}/orders`, { text: 'second thoughts' });
  expect(await problem(referee.send('POST', `${at}/publish`, { basis }))).toBe('409 stale');
  expect((await ash.get(at)).stage.number).toBe(1);
});

test('orders from a stale page are refused, across a rollback too', async () => {
  const { referee, ash, at } = await hostTable();
  const { stepToken: step } = await ash.get(at);
  await referee.post(`${at}/publish`);
  expect(await problem(ash.send('POST', `${at}/orders`, { text: 'late', step }))).toBe('409 stale');
  await referee.post(`${at}/rollback`, { reason: 'Too soon' });
  expect(await problem(ash.send('POST', `${at}/orders`, { text: 'late', step }))).toBe('409 stale');
  expect(JSON.stringify(await ash.get(`${at}/feed`))).toContain('Too soon');
});

test('a command short of real dice names the next die, and can be undone once run', async () => {
  const { referee, at } = await hostTable();
  const short = await referee.send('POST', `${at}/commands`, { text: 'roll', dice: [] });
  expect(short.json()).toMatchObject({ code: 'roll-needed', die: { sides: 6, key: 'talk' } });
  expect(await referee.post(`${at}/commands/dice`, { text: 'roll' })).toEqual([
    { sides: 6, key: 'talk', purpose: 'talk' },
  ]);

  const { rolls } = await referee.post(`${at}/commands`, { command: { type: 'roll' }, dice: [4] });
  expect(rolls).toMatchObject([{ value: 4, source: 'typed' }]);
  await referee.post(`${at}/undo`);
  expect((await referee.get(`${at}/feed`)).items[0].undone).toBe(true);
});

test.each([{}, { text: 'roll', command: { type: 'roll' } }])('%o is not one instruction', async (body) => {
  const { ash, at } = await hostTable();
  expect(await problem(ash.send('POST', `${at}/commands`, body))).toBe('400 invalid');
});

test('of several typed commands, the one that is refused is named and none runs', async () => {
  const { referee, at } = await hostTable();
  const response = await referee.send('POST', `${at}/commands`, { text: 'say hello\nshout' });
  expect(response.json()).toMatchObject({ code: 'refused', line: 2 });
  expect((await referee.get(`${at}/feed`)).items).toEqual([]);
});

test('a pasted log is split, matched to seats, and filed as corrected', async () => {
  const { referee, briar, at } = await hostTable();
  const text = 'Ash — Today at 9:14 PM\nhold the pass\nBryar — Today at 9:20 PM\nburn the bridge';
  const posts = await referee.post(`${at}/thread/read`, { text });
  expect(posts).toMatchObject([
    { seat: 's1', status: 'new', text: 'hold the pass' },
    { seat: null, status: 'unmatched', author: 'Bryar' },
  ]);

  const corrected = await referee.post(`${at}/thread/read`, { text, seats: { [posts[1].key]: 's2' } });
  expect(corrected[1]).toMatchObject({ seat: 's2', status: 'new', line: 4, warnings: [] });

  await referee.post(`${at}/thread`, {
    posts: corrected.map(({ seat, key, text }) => ({ seat, key, text })),
  });
  expect((await briar.get(at)).view.seats[0].sealed).toBe('burn the bridge');
});

test("the referee gets everyone's posts, and a player the public part and their own", async () => {
  const { referee, ash, at } = await afterOneTurn();
  const parts = async (who) => (await who.get(`${at}/reports/latest/posts?format=phpbb`)).parts;
  expect((await parts(referee)).map(({ name }) => name)).toEqual(['Public', 'Ash', 'Briar']);
  expect(await parts(ash)).toEqual((await parts(referee)).slice(0, 2));
  expect((await parts(ash))[1].posts).toEqual([expect.stringMatching(/\[b\]Turn 2: Ash.*Ash writes/s)]);
});

test('posts are split to the size asked for', async () => {
  const { referee, at } = await hostTable();
  await referee.post(`${at}/commands`, { text: `say ${'news '.repeat(200)}\nresolve` });
  const [{ posts }] = (await referee.get(`${at}/reports/1/posts?size=300`)).parts;
  expect(posts.length).toBeGreaterThan(3);
  expect(posts.filter((post) => post.length > 300)).toEqual([]);
});

test("the ledger downloads as CSV in which a player's text stays text", async () => {
  const { referee, ash, at } = await afterOneTurn();
  const { headers, body } = await ash.send('GET', `${at}/ledger.csv`);
  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(headers['content-disposition']).toBe('attachment; filename="dead-letters-ledger.csv"');
  expect(body.trim().split('\r\n')).toEqual([
    'Section,Account,Item,Amount,Balance',
    'Turn 2: Ash: Your post,Stamps,Opening,,0',
    `Turn 2: Ash: Your post,Stamps,"'=Ash writes",1,1`,
    'Turn 2: Ash: Your post,Stamps,Closing,,1',
  ]);
  expect((await referee.send('GET', `${at}/ledger.csv?report=1`)).body).toMatch(/Ash writes.*Briar writes/s);
  expect(await problem(ash.send('GET', `${at}/ledger.csv?report=9`))).toBe('404 not-found');
});

test.each(['application/json', 'text/plain', 'application/octet-stream'])(
  'an export sent back as %s is the same game with new links',
  async (type) => {
    const { referee, owner, ash, at } = await afterOneTurn();
    const { body } = await referee.send('GET', `${at}/export`);
    const { id } = await owner.post('/api/campaigns/from-export?name=Copy', body, { 'content-type': type });
    const copy = `/api/campaigns/${id}`;
    expect(await owner.get(`${copy}/feed`)).toEqual(await referee.get(`${at}/feed`));
    expect(await owner.get(copy)).toMatchObject({ name: 'Copy', stage: { number: 2 } });
    expect(await problem(ash.send('GET', copy))).toBe('401 no-link');
  },
);

test('a file that is no export creates nothing', async () => {
  const { owner } = await host();
  const sending = owner.send('POST', '/api/campaigns/from-export', 'a,b', { 'content-type': 'text/csv' });
  expect(await problem(sending)).toBe('422 refused');
  expect(await owner.get('/api/campaigns')).toEqual([]);
});

test('each opening of a sample is a copy of its own', async () => {
  const samples = mkdtempSync(join(tmpdir(), 'muster-samples-'));
  onTestFinished(() => rmSync(samples, { recursive: true }));
  writeFileSync(join(samples, 'envelopes.muster'), 'rules envelopes\nreferee: seat Ash\nreferee: resolve');
  const { owner } = await host({ samples });
  const open = (rules) => owner.send('POST', '/api/campaigns/from-sample', { rules });

  expect((await owner.get('/api/session')).samples).toEqual(['envelopes']);
  await owner.post(`/api/campaigns/${(await open('envelopes')).json().id}/publish`);
  await open('envelopes');
  expect((await owner.get('/api/campaigns')).map(({ stage }) => stage.number).sort()).toEqual([2, 3]);
  expect(await problem(open('./envelopes'))).toBe('404 not-found');
});

test('a game write repeated under one key acts once, even sent twice at once', async () => {
  const { referee, at } = await hostTable();
  const publish = () => referee.post(`${at}/publish`, {}, again);
  const [first, second] = await Promise.all([publish(), publish()]);
  expect([second, await publish()]).toEqual([first, first]);
  expect((await referee.get(at)).stage.number).toBe(2);
});

test("one player's key is not another's", async () => {
  const { ash, briar, at } = await hostTable();
  await ash.post(`${at}/orders`, { text: 'from Ash' }, again);
  expect((await briar.post(`${at}/orders`, { text: 'from Briar' }, again)).check.lines[0].text).toBe('from Briar');
});

test('a repeated creation makes one campaign, and sets the cookie that the lost answer carried', async () => {
  const { visitor, owner } = await host({ openCreation: true });
  const create = (who, name) => who.send('POST', '/api/campaigns', { name, rules: 'envelopes' }, again);
  const first = (await create(visitor(), 'Once')).json();
  const retrying = visitor();

  expect((await create(retrying, 'Once')).json()).toEqual(first);
  expect(await retrying.get(`/api/campaigns/${first.id}`)).toMatchObject({ viewerName: 'Referee' });
  expect(await problem(create(retrying, 'Other'))).toBe('422 refused');
  expect(await owner.get('/api/campaigns')).toHaveLength(1);
});

test.each(['seats', 'links/s1'])('a repeated request for %s leaves the first link working', async (path) => {
  const { referee, visitor, at } = await hostTable();
  const first = await referee.post(`${at}/${path}`, {}, again);
  expect(await referee.post(`${at}/${path}`, {}, again)).toEqual(first);
  expect((await visitor().send('POST', '/api/session', { token: (first.link ?? first).url })).statusCode).toBe(200);
});
