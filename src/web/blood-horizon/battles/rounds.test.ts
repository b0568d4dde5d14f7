import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { roundsOf } from './rounds.ts';

test('the rounds hold every event, and run from full strength to what the battle left', () => {
  const [record] = new Wasteland({
    Ash: { units: ['Sharpshooters', 'Sharpshooters', 'Veterans'] },
    Brand: { units: ['Sharpshooters', 'Conscripts', 'Warriors'] },
  }).turn({ Ash: 'declare war for P2' }).battles;
  const rounds = roundsOf(record);

  expect(rounds.slice(0, 3).map(({ title }) => title)).toEqual(['Deployment', 'Opening', 'Round 1']);
  expect(rounds.flatMap(({ events }) => events)).toEqual(record.events);
  for (const role of ['attacker', 'defender']) {
    expect(rounds[0].hp[role]).toEqual(record[role].line.map(({ hp }) => hp.value));
    expect(rounds.at(-1).hp[role]).toEqual(record[role].line.map(({ left }) => left));
  }
});
