import { expect, test } from 'vitest';
import { ASH, SETUP, timedGame } from '../../../test/support/timed.ts';
import { REFEREE } from '../../engine/people.ts';

const MARKUP = '<script>alert(1)</script>';

test('the chronicle tells the public story in one file, with nothing private, undone or live in it', async () => {
  const { campaign, file } = await timedGame({}, { script: `${SETUP}\n  start\n  tell Ash: A private word` });
  await campaign.letters.send(ASH, { to: 'everyone', text: 'A private letter' });
  await file(ASH, 'proclaim: An undone boast');
  await campaign.resolve();
  await campaign.rollback({ reason: 'A test' });
  await file(ASH, `proclaim: ${MARKUP}\ndeclare war on Brand for P2`, { replace: true });
  await campaign.submit(REFEREE, { text: 'resolve\nnarrate Dust hides the sun.\nresolve' });
  expect(await campaign.chronicle()).toContain('The story so far');
  await campaign.submit(REFEREE, { text: 'end the game' });

  const page = await campaign.chronicle();
  expect(page).toMatch(
    /The game ends on turn 2.*Ash declares war on Brand.*Dust hides the sun.*<summary>The dice.*Standings/s,
  );
  expect(page).toContain('&#x3C;script>alert(1)');
  expect(page).not.toMatch(/<script|A private|undone boast|(?:src|href)="(?!data:|#)/);
});
