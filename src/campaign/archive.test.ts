import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ASH, BO, newWager, openCampaigns } from '../../test/support/campaigns.ts';
import { REFEREE, SPECTATOR } from '../engine/people.ts';
import { Refusal } from '../engine/refusal.ts';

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
  fc.constant((campaign) => campaign.undo(REFEREE)),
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

const edited = (edit) => (text) => {
  const archive = JSON.parse(text);
  edit(archive, archive.entries);
  return JSON.stringify(archive);
};

test.each([
  ['cut short', (text) => text.slice(0, -20), 'cut short'],
  ['other JSON', () => '[1]', 'not a campaign exported by Muster'],
  ['a newer format', () => '{"muster":"campaign","format":2}', 'newer Muster (format 2)'],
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
