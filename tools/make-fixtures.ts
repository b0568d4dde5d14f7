// Saves each sample campaign in today's format: node --import ./tools/from-source.js tools/make-fixtures.ts [FOLDER]
// A released fixture stands for users' saves, so this adds games to a folder and never changes one that is there.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { FORMAT } from '../src/campaign/archive/format.ts';
import { Campaigns } from '../src/campaign/index.ts';
import { player, REFEREE } from '../src/engine/people.ts';

const SAMPLES = 'examples/samples';
const fixtures = process.argv[2] ?? `test/fixtures/format-${FORMAT}`;

async function makeFixture(rules: string, scratch: string, folder: string): Promise<void> {
  const file = join(SAMPLES, `${rules}.muster`);
  const campaigns = await Campaigns.open({ data: scratch, now: () => new Date('2026-01-01T12:00:00Z') });
  const script = readFileSync(file, 'utf8');
  const { campaign } = await campaigns.createFromScript({ name: `Saved ${rules}`, script, file, seed: 'fixture' });
  const [seat] = await campaign.seats();
  // A post with a key is one that the journal remembers.
  if (seat && campaign.ruleset.sealed) await campaign.file(player(seat.id), { post: { key: 'fixture', text: 'pass' } });
  // So that the save also holds entries that were taken back, and those that took them.
  await campaign.openSeat({ key: 'fixture' });
  await campaign.undo(REFEREE, { reason: 'Nobody came' });

  const expected = {
    refereeToken: await campaign.issueLink(REFEREE),
    stage: (await campaign.look(REFEREE)).stage.number,
    seats: (await campaign.seats()).map(({ name }) => name),
    reports: (await campaign.reports()).slice(0, -1),
    notices: (await campaign.feed(REFEREE)).cursor,
  };
  const exported = await campaign.export();
  await campaigns.close();

  mkdirSync(folder, { recursive: true });
  copyFileSync(join(scratch, 'muster.db'), join(folder, 'muster.db'));
  writeFileSync(join(folder, 'export.json'), exported);
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
}

for (const sample of readdirSync(SAMPLES).filter((file) => file.endsWith('.muster'))) {
  const rules = basename(sample, '.muster');
  const folder = join(fixtures, rules);
  if (existsSync(folder)) {
    console.log(`Kept ${folder}`);
    continue;
  }
  const scratch = mkdtempSync(join(tmpdir(), 'muster-fixture-'));
  await makeFixture(rules, scratch, folder).finally(() => rmSync(scratch, { recursive: true }));
  console.log(`Wrote ${folder}`);
}
