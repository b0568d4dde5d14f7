import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { player, REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { RULESETS } from '../src/rulesets/index.ts';
import { ON_POSTGRES, openCampaigns, tempFolder } from './support/campaigns.ts';

const ROOT = join(import.meta.dirname, 'fixtures');
const FIXTURES = readdirSync(ROOT)
  .filter((name) => name.startsWith('format-'))
  .flatMap((format) => readdirSync(join(ROOT, format)).map((rules) => ({ format, rules })));

const read = (folder, file) => readFileSync(join(folder, file), 'utf8');

async function fromDatabase(folder, { refereeToken }) {
  const data = tempFolder();
  copyFileSync(join(folder, 'muster.db'), join(data, 'muster.db'));
  const campaigns = await openCampaigns({ data, rulesets: RULESETS });
  return campaigns.get((await campaigns.access(refereeToken)).campaign);
}

/** A backup has the format of the SQLite file. */
async function fromBackup(folder, { refereeToken }) {
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  await campaigns.restore(join(folder, 'muster.db'));
  return campaigns.get((await campaigns.access(refereeToken)).campaign);
}

async function fromExport(folder) {
  return (await openCampaigns({ rulesets: RULESETS })).import(read(folder, 'export.json'));
}

async function expectAsSaved(campaign, expected) {
  const seats = await campaign.seats();
  expect(seats.map(({ name }) => name)).toEqual(expected.seats);
  expect((await campaign.reports()).slice(0, -1)).toEqual(expected.reports);
  for (const viewer of [REFEREE, SPECTATOR, ...seats.map(({ id }) => player(id))]) {
    expect((await campaign.look(viewer)).stage.number).toBe(expected.stage);
  }
}

/** Takes back the last saved command, and gives it again under today's rules. */
async function repeatLastCommand(campaign) {
  const history = await campaign.history();
  const { sequence, actor, command, rolls } = history.find((entry) => entry.kind === 'command' && !entry.undoneBy);
  await campaign.rollback({ reason: 'Once more', to: { before: sequence } });
  const typed = rolls.some(({ source }) => source === 'typed');
  await campaign.submit(actor, { command, dice: typed ? rolls.map(({ value }) => value) : undefined });
}

test('every game has a saved-game fixture', () => {
  expect(new Set(FIXTURES.map(({ rules }) => rules))).toEqual(new Set(RULESETS.map(({ id }) => id)));
});

describe.each(FIXTURES)('$format, $rules', ({ format, rules }) => {
  const folder = join(ROOT, format, rules);
  const expected = JSON.parse(read(folder, 'expected.json'));

  test.each([...(ON_POSTGRES ? [] : [['database', fromDatabase]]), ['backup', fromBackup], ['export', fromExport]])(
    'the %s opens and plays on',
    async (_name, open) => {
      const campaign = await open(folder, expected);
      await expectAsSaved(campaign, expected);
      expect((await campaign.feed(REFEREE)).items.at(-1).number).toBe(expected.notices);

      await repeatLastCommand(campaign);
      expect((await campaign.look(REFEREE)).stage.number).toBe(expected.stage);
      if (campaign.ruleset.sealed) {
        const draft = await campaign.preview();
        expect((await campaign.resolve({ basis: draft.basis })).stage).not.toEqual(draft.from);
      }
      const { seat } = await campaign.openSeat();

      const copy = await (await openCampaigns({ rulesets: RULESETS })).import(await campaign.export());
      expect(await copy.look(player(seat))).toEqual(await campaign.look(player(seat)));
    },
  );
});
