import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openCampaigns } from '../../test/support/campaigns.ts';
import { ASH, SETUP, stillClock } from '../../test/support/timed.ts';
import { REFEREE } from '../engine/people.ts';
import { RULESETS } from '../rulesets/index.ts';
import { LineRefused } from './index.ts';

const LONG_POST = { text: `${'The riders wait.\n'.repeat(500)}train 1 Militia` };
const LONG_PACK = { name: 'pack', text: `# ${'x'.repeat(9000)}\nsettings:\n  firstWarTurn: 4` };
const script = `${SETUP}\n  start`;

/** Each of the heavy jobs, and what came of it. */
async function play(workers) {
  const campaigns = await openCampaigns({ rulesets: RULESETS, now: stillClock().now, workers });
  const { campaign } = await campaigns.createFromScript({ name: 'Dust Road', script, seed: 'test' });
  const answers = [
    await campaign.submit(REFEREE, { text: 'resolve\n'.repeat(4) }),
    await campaign.check(ASH.seat, LONG_POST),
    await campaign.previewPack({ pack: LONG_PACK }),
    await campaign.tablesWith(LONG_PACK),
    // Two of these make the game large.
    await campaign.file(ASH, { post: LONG_POST }),
    await campaign.file(ASH, { post: LONG_POST }),
    (await campaign.preview()).told,
    await campaign.overrule({ address: 'none #1', value: 1 }).catch(String),
    await campaign.diceNeeded(REFEREE, { text: 'give Ash 1 Water' }),
    await campaign.resolve(),
    await campaign.submit(REFEREE, { text: `${'give Ash 1 Water\n'.repeat(3)}give Ash 2 Water` }),
    await campaign.undo(REFEREE),
    await campaign.history(),
    (await campaign.look(REFEREE)).view,
  ];
  const refusal = await campaign
    .submit(REFEREE, { text: 'resolve\nresolve\nresolve\nnonsense' })
    .catch((error) => error);
  return { answers, refusal, campaign };
}

test('heavy work goes to a worker, and comes out as it does on the main thread', async () => {
  const sent = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => sent.mockRestore());
  const inline = await play(false);
  expect(sent).not.toHaveBeenCalled();

  const { answers, refusal, campaign } = await play(true);
  expect(new Set(sent.mock.calls.map(([{ job }]) => job))).toEqual(
    new Set([
      'playScript',
      'carryOut',
      'tryPost',
      'tryPack',
      'amendTables',
      'filePost',
      'draftOf',
      'checkDie',
      'findDice',
      'resolveStep',
    ]),
  );
  expect(answers).toEqual(inline.answers);
  expect(refusal).toBeInstanceOf(LineRefused);
  expect(refusal).toMatchObject({ line: 4, message: inline.refusal.message });

  sent.mockClear();
  const picture = campaign.ruleset.chat.map.present((await campaign.look(REFEREE)).view);
  const [one, two] = await Promise.all([campaign.mapAsPng(picture), campaign.mapAsPng(picture)]);
  expect([one.toString('latin1', 1, 4), one.equals(two)]).toEqual(['PNG', true]);
  expect(sent.mock.calls.map(([{ format }]) => format)).toEqual(['png']);
}, 120_000);
