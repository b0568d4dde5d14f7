import { expect, test } from 'vitest';
import { ASH, BRIAR, fight, keep } from '../../../../test/support/annulus.ts';
import { changed, openForm, sentFields, slotsOf } from '../../../commands/form.ts';
import { REFEREE } from '../../../engine/people.ts';
import { annulus } from '../index.ts';
import { COMMANDS } from './table.ts';

const entryOf = (type) => COMMANDS.find((entry) => entry.type === type);

test('every form opens for a referee and for a player with nothing to command', () => {
  const table = fight('place Axemen at C3');
  for (const view of [table.view(), table.view(BRIAR)]) {
    for (const entry of COMMANDS.filter(({ form = true }) => form)) {
      expect(slotsOf(entry, openForm(view, {}), view).map(({ name }) => name)).toEqual(Object.keys(entry.fields));
    }
  }
});

test('a form that bars a unit asks for the reason, and never lifts the bar', () => {
  const view = keep().view();
  const [entry, form] = [entryOf('bar'), openForm(view, {})];
  const { error } = entry.schema.safeParse({ type: 'bar', ...sentFields(form, slotsOf(entry, form, view)) });
  expect(error.issues).toMatchObject([{ message: 'Give a reason.' }]);
});

test('setting one pool in a form keeps damage that lands while it is open', () => {
  const table = keep().say('damage Axemen for 3');
  const entry = entryOf('adjust');
  const opened = openForm(table.view(), { unit: table.unit('Axemen').id });
  const slots = slotsOf(entry, opened, table.view());
  const pools = slots.find(({ name }) => name === 'pools');
  const form = changed(opened, slots, pools, { ...pools.value, attention: 40 });
  table.say('damage Axemen for 9');
  table.send({ type: 'adjust', ...sentFields(form, slotsOf(entry, form, table.view())) });
  table.expect('Axemen pools 40/45/48');
});

test.each([
  ['give Keep 5 Dosh', 'Income'],
  ['give Keep 5 Dosh because of the wreck.', 'of the wreck'],
  ['spend 5 Dosh on Ale because we won', 'Ale because we won'],
])('"%s" is entered in the ledger as "%s"', (line, label) => {
  expect(keep().say(line).state.bases[0].ledger.at(-1).label).toBe(label);
});

test('a referee who acts for a seat may give a new creature to another', () => {
  const ownersAfter = (actor) => keep().say('add creature Wren for Briar: size 5', actor).unit('Wren').owners;
  expect([ownersAfter({ ...ASH, byReferee: true }), ownersAfter(ASH)]).toEqual([[BRIAR.seat], [ASH.seat]]);
});

test('a rollback keeps the players and the rules, and not the story', () => {
  const { state } = keep();
  const lasts = (line) => annulus.isLasting(annulus.read(state, REFEREE, line));
  const kept = ['add player Cy', 'rename player Ash to Al', 'unlock Rider', 'setting drillFee 1'];
  expect([...kept, 'send player Ash afield', 'drill Axemen'].filter(lasts)).toEqual(kept);
});
