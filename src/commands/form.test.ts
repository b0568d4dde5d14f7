import { expect, test } from 'vitest';
import { z } from 'zod';
import { fieldsFor } from './fields.ts';
import { caughtUp, changed, openForm, overtaken, sentFields, slotsOf } from './form.ts';

const field = fieldsFor();
const chosen = ({ view, values }) => view[values.army];
const entry = {
  fields: {
    army: field(z.string(), { leads: true, options: ({ view }) => Object.keys(view) }),
    hp: field(z.int(), { label: 'HP', initial: (at) => chosen(at).hp }).optional(),
    morale: field(z.int(), { initial: (at) => chosen(at).morale }).optional(),
    stock: field(z.record(z.string(), z.int()), { initial: (at) => chosen(at).stock }),
  },
};

const orcs = { hp: 10, morale: 1, stock: { Food: 5, Gold: 2 } };
const elves = { hp: 20, morale: 3, stock: {} };
const opening = { orcs, elves };

function typed(form, view, name, value) {
  const slots = slotsOf(entry, form, view);
  const slot = slots.find((each) => each.name === name);
  return changed(form, slots, slot, value);
}
const sent = (form, view) => sentFields(form, slotsOf(entry, form, view));
const news = (form, view) => overtaken(form, slotsOf(entry, form, view));

test('an optional field is sent only if it was touched', () => {
  const form = typed(openForm(opening, {}), opening, 'morale', 4);
  const hurt = { ...opening, orcs: { ...orcs, hp: 3 } };
  expect(sent(form, hurt)).toEqual({ army: 'orcs', morale: 4, stock: orcs.stock });
  expect(news(form, hurt)).toEqual([]);
});

test('the untouched part of a list follows the game', () => {
  const form = typed(openForm(opening, {}), opening, 'stock', { Food: 9, Gold: 2 });
  expect(sent(form, { orcs: { ...orcs, stock: { Food: 5, Gold: 7, Iron: 1 } } }).stock).toEqual({
    Food: 9,
    Gold: 7,
    Iron: 1,
  });
  expect(sent(typed(form, opening, 'stock', { Food: 9 }), opening).stock).toEqual({ Food: 9 });
});

test('a figure that the game changed after it was typed over is reported once', () => {
  const form = typed(typed(openForm(opening, {}), opening, 'hp', 12), opening, 'stock', { Food: 9, Gold: 2 });
  const later = { orcs: { ...orcs, hp: 3, stock: { Food: 8, Gold: 7 } } };
  expect(news(form, later)).toEqual(['HP changed from 10 to 3.', 'Food changed from 5 to 8.']);
  expect(news(caughtUp(form, later), later)).toEqual([]);
});

test('it stays on its subject when the list changes, and starts afresh when another is chosen', () => {
  const form = typed(openForm(opening, {}), opening, 'hp', 12);
  expect(sent(form, { elves, orcs })).toMatchObject({ army: 'orcs', hp: 12 });
  expect(sent(typed(form, opening, 'army', 'elves'), opening)).toEqual({ army: 'elves', stock: {} });
});
