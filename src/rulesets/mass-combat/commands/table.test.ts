import { expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { openForm, sentFields, slotsOf } from '../../../commands/form.ts';
import { Objection } from '../../../engine/refusal.ts';
import { run } from '../../../engine/run.ts';
import { massCombat } from '../index.ts';
import { COMMANDS } from './table.ts';

const ashford = () =>
  new WarTable(`add player Ann
    add colony Ashford: ruler 10, regulars 900, elites 90, treasury 20, run by Ann
    add colony Thornwood: ruler 10, population 9,000
    give Ashford army Foot: 100 Regular Soldier 3
    give Thornwood army Lurkers: 100 Regular Soldier 3`);

test.each([
  'raise Trolls: 25 Regular Trolls CR 5 d8 anyway because they owe a debt',
  'teach Foot Skirmish',
  'give Ashford 5 BP',
  'set Lurkers hp 3',
])('the referee, acting for a seat, may still say "%s"', (text) => {
  const war = ashford();
  const actor = { ...war.actor('Ann'), byReferee: true };
  expect(run(massCombat, war.game, actor, massCombat.read(war.state, actor, text)).game.state).not.toEqual(war.state);
  expect(() => war.as('Ann', text)).toThrow();
});

test('a broken rule is an objection, and a value that cannot be read stands even against an overrule', () => {
  expect(() => ashford().say('raise Mob for Ashford: 10 Regular Soldier 9')).toThrow(Objection);
  expect(() => ashford().say('raise Mob for Ashford: 10 Regular Solder 9 anyway')).toThrow('not in the tables');
});

test('a reason reaches those who hear of the command, and no others', () => {
  const war = ashford().say('set Foot hp 3 because of the plague\nset Lurkers hp 3 because of the wyrm');
  expect(war.heardBy('Ann')).toMatch('of the plague');
  expect(war.heardBy('Ann')).not.toMatch('wyrm');
  expect(war.say('set Lurkers hp 4 (tell Ann)').heardBy('Ann')).toMatch('Lurkers');
});

test('a player may send the form for their colony with only the edict changed', () => {
  const war = ashford();
  const view = war.view('Ann');
  const form = openForm(view, {}, { edict: 'Warlike' });
  const entry = COMMANDS.find(({ type }) => type === 'change colony');
  war.send({ type: entry.type, ...sentFields(form, slotsOf(entry, form, view)) }, { as: 'Ann' });
  expect(war.books('Ashford')).toMatchObject({ edict: 'Warlike', poolsTyped: true });
});
