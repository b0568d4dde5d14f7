import { EventEmitter, once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ASH, BO, newWager, openCampaigns, purses, tempData } from '../../../test/support/campaigns.ts';
import { REFEREE, SPECTATOR } from '../../engine/people.ts';
import { Refusal } from '../../engine/refusal.ts';
import { openStore } from '../../store/open.ts';

const players = fc.constantFrom(ASH, BO);
const anyText = fc.string({ unit: fc.constantFrom('roll\n', '\0', '\ud800', '"', '😀', '%') });
const actions = fc.oneof(
  fc.tuple(players, anyText).map(
    ([who, text]) =>
      (campaign) =>
        campaign.file(who, { post: { text } }),
  ),
  fc.tuple(players, fc.constantFrom('roll 2', 'spend 3', 'gift s1')).map(
    ([who, text]) =>
      (campaign) =>
        campaign.submit(who, { text }),
  ),
  fc.constant((campaign) => campaign.submit(REFEREE, { text: 'gift s2\n'.repeat(30) })),
  fc.constant((campaign) => campaign.resolve()),
  fc.constant((campaign) => campaign.overrule({ address: 'turn 1 Ash #1', value: 6 })),
  fc.constant(async (campaign) => campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE))?.entry })),
  fc.tuple(anyText, fc.boolean()).map(
    ([reason, reroll]) =>
      (campaign) =>
        campaign.rollback({ reason, reroll }),
  ),
);

async function everything(campaign) {
  const seen = [JSON.parse(await campaign.export()), await campaign.history(), await campaign.reports()];
  for (const viewer of [REFEREE, SPECTATOR]) seen.push(await campaign.look(viewer), await campaign.feed(viewer));
  return [...seen, (await campaign.preview()).rolls];
}

test('export then import is the identity, and a reloaded game equals the live one', async () => {
  const elsewhere = await openCampaigns();
  await fc.assert(
    fc.asyncProperty(fc.array(actions, { maxLength: 25, size: 'max' }), async (play) => {
      const { campaign } = await newWager('sealed');
      for (const act of play) await act(campaign).catch((error) => expect(error).toBeInstanceOf(Refusal));
      expect(await everything(await elsewhere.import(await campaign.export()))).toEqual(await everything(campaign));
    }),
    { numRuns: 30 },
  );
});

test('an import is a new campaign with no links, and may be renamed', async () => {
  const { campaigns, campaign } = await newWager('live');
  await campaign.issueLink(ASH);
  const copy = await campaigns.import(`\ufeff${(await campaign.export()).replaceAll('\n', '\r\n')}`, { name: 'Copy' });
  expect([copy.name, await copy.links(), (await campaigns.list()).length]).toEqual(['Copy', [], 2]);
});

async function* inPieces(text, size) {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

test('an export that an editor has sorted and indented imports the same, however its bytes are cut up', async () => {
  const { campaigns, campaign } = await newWager('sealed');
  await campaign.file(ASH, { post: { text: 'roll\n"]},{[:\\ Zoë 🎲 \ud83d\\' } });
  const exported = await campaign.export();
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(exported)).sort()), null, 2);
  for (const size of [1, 7]) expect(await (await campaigns.import(inPieces(sorted, size))).export()).toBe(exported);
});

test('a long part of an entry is packed, and counts at its full size against a limit', async () => {
  const { campaigns, campaign } = await newWager('live');
  await campaign.submit(REFEREE, { text: `seat ${'B'.repeat(50_000)}` });
  const exported = await campaign.export();
  expect(JSON.parse(exported).entries.at(-1).patch).toEqual({ brotli: expect.any(String) });
  expect(await (await campaigns.import(exported)).seats()).toEqual(await campaign.seats());
  await expect(campaigns.import(exported, { maxBytes: exported.length })).rejects.toThrow('too large');
});

/** An export long enough to be stored in several commits, which stops near its end until it is told to go on. */
async function stalledImport() {
  const data = await tempData();
  const { campaigns, campaign } = await newWager('live', { data });
  const archive = JSON.parse(await campaign.export());
  for (const entry of archive.entries) entry.text = 'x'.repeat(600_000);
  const store = await openStore(data);
  onTestFinished(store.close);
  const signals = new EventEmitter();
  async function* upload() {
    yield JSON.stringify(archive).slice(0, -1);
    signals.emit('stalled');
    yield* await once(signals, 'end');
  }
  const importing = campaigns.import(upload());
  await once(signals, 'stalled');
  const goOn = (end) => signals.emit('end', end);
  const stored = async () => (await store.db.selectFrom('journal').select('campaign').distinct().execute()).length;
  return { data, campaigns, campaign, importing, goOn, stored };
}

test('an import is stored as it arrives, holds back no other write, and shows only once it is whole', async () => {
  const { campaigns, campaign, importing, goOn, stored } = await stalledImport();
  expect([await stored(), (await campaigns.list()).length]).toEqual([2, 1]);
  await campaign.submit(REFEREE, { text: 'gift s1' });
  goOn('}');
  expect(await purses(await importing)).toEqual([0, 0]);
  expect(await campaigns.list()).toHaveLength(2);
});

test('an import that breaks off leaves nothing', async () => {
  const { importing, goOn, stored } = await stalledImport();
  goOn('');
  await expect(importing).rejects.toThrow('cut short');
  expect(await stored()).toBe(1);
});

test('what a crash left of an import is cleared by an import on a later day', async () => {
  const { data, campaign, stored } = await stalledImport();
  const later = await openCampaigns({ data, now: () => new Date(Date.now() + 25 * 60 * 60 * 1000) });
  await later.import(await campaign.export());
  expect([await stored(), (await later.list()).length]).toEqual([2, 2]);
});

test('an export whose campaign is deleted meanwhile fails, and does not end as if whole', async () => {
  const { campaigns, campaign } = await newWager('live');
  const pieces = campaign.exportStream();
  await pieces.next();
  await campaigns.delete(campaign.id);
  await expect(pieces.next()).rejects.toThrow('has been deleted');
});

const edited = (edit) => (text) => {
  const archive = JSON.parse(text);
  edit(archive, archive.entries);
  return JSON.stringify(archive);
};

test.each([
  ['cut short', (text) => text.slice(0, -20), 'cut short'],
  ['other JSON', () => '[1]', 'not a campaign exported by Muster'],
  ['a newer format', () => '{"muster":"campaign","format":3}', 'newer Muster (format 3)'],
  ['text after its end', (text) => `${text}{}`, 'not a campaign exported by Muster'],
  ['no entries', edited((_, entries) => entries.splice(0)), 'it has no entries'],
  [
    'a spoiled packed part',
    edited((_, [first]) => Object.assign(first, { told: { brotli: 'AAAA' } })),
    'entries[0].told',
  ],
  ['unknown rules', edited((archive) => Object.assign(archive, { rules: 'chess' })), 'the rules "chess"'],
  ['a missing entry', edited((_, entries) => entries.splice(1, 1)), 'at entry 2: it is numbered 3'],
  ['a missing field', edited((_, entries) => delete entries[1].at), 'damaged: entries[1].at'],
  ['no first snapshot', edited((_, [first]) => Object.assign(first, { snapshot: null })), 'at entry 1'],
  ['a patch to nowhere', edited((_, entries) => entries[1].patch[0].path.unshift('no', 'such')), 'at entry 2'],
  ['a broken state', edited((_, entries) => delete entries[2].patch[0].value.purse), 'at entry 3: seats[1].purse'],
  ['a rollback to the future', edited((_, entries) => Object.assign(entries[1], { restores: 3 })), 'a later entry'],
])('an export with %s is refused, and nothing is imported', async (_name, damage, message) => {
  const { campaigns, campaign } = await newWager('live');
  const refusal = await campaigns.import(damage(await campaign.export())).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toContain(message);
  expect(await campaigns.list()).toHaveLength(1);
});
