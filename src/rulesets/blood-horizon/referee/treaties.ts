import { z } from 'zod';
import type { LogEntry } from '../../../commands/play.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import { requireUnderWay } from '../basics/calendar.ts';
import { nameAt } from '../basics/warlords.ts';
import { describeTreaty } from '../basics/write-terms.ts';
import { countSchema } from '../content/values.ts';
import { dropTreaty } from '../diplomacy/ending.ts';
import { bringIntoForce } from '../diplomacy/signing.ts';
import { requireSound } from '../diplomacy/soundness.ts';
import { seatIdSchema } from '../order.ts';
import { readTerms } from '../orders/phrasings/terms.ts';
import { vocabularyOf } from '../orders/vocabulary.ts';
import { warlordOptions } from '../realm/options.ts';
import type { Treaty, World } from '../state.ts';
import { treatiesBetween } from '../treaties/schedule.ts';
import { editsIn, inPublic } from './edit.ts';
import { field, seat, text } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

const edit = editsIn('Treaties', { ...REFEREE_SLOTS, words: (words: string) => words });

const partner = field(seatIdSchema, {
  label: 'With',
  options: ({ view, values }) => warlordOptions(view.world.warlords.filter((other) => other.seat !== values.seat)),
});

const number = field(countSchema.positive(), { label: 'Which of their treaties, counted from the oldest' }).optional();

export const TREATY_EDITS = [
  edit({
    type: 'make treaty',
    title: 'Make a treaty',
    help: 'Puts a treaty into force at once, with no signatures. The terms are as players write them, and "I" is the first warlord.',
    fields: {
      seat,
      partner,
      terms: field(text, { label: 'Terms, such as "peace for 5 turns"' }),
      secret: field(z.boolean(), { label: 'In secret' }).optional(),
    },
    typed: (say) => [
      say('make [a] treaty between {warlord} and {partner:warlord} : {words}', ({ warlord, partner, words }) => ({
        seat: warlord,
        partner,
        terms: words,
      })),
      say(
        'make [a] secret treaty between {warlord} and {partner:warlord} : {words}',
        ({ warlord, partner, words }) => ({
          seat: warlord,
          partner,
          terms: words,
          secret: true,
        }),
      ),
    ],
    apply({ game: world }, { seat, partner, terms, secret = false }) {
      requireUnderWay(world);
      const read = readTerms(squeeze(normalise(terms)), { ...vocabularyOf(world, null), parties: [seat, partner] });
      const proposal = { from: seat, to: partner, treaty: { secret, terms: read } };
      requireSound(world, proposal);
      bringIntoForce(world, proposal);
      return logged(world, { ...proposal.treaty, parties: [seat, partner] }, 'makes a treaty');
    },
  }),
  edit({
    type: 'annul treaty',
    title: 'Annul a treaty',
    help: 'Ends a treaty and its debts, with no mark on either record.',
    fields: { seat, partner, number },
    typed: (say) => [
      say('annul treaty [{number}] between {warlord} and {partner:warlord}', ({ warlord, partner, number }) => ({
        seat: warlord,
        partner,
        number,
      })),
    ],
    apply({ game: world }, { seat, partner, number }) {
      const treaty = treatyAt(world, seat, partner, number);
      dropTreaty(world, treaty);
      return logged(world, treaty, 'annuls the treaty');
    },
  }),
  edit({
    type: 'find breach',
    title: 'Judge a promise broken',
    help: "Marks the first warlord's record. It is as secret as the treaty, which stands until it is annulled or renounced.",
    fields: { seat, partner, finding: field(text, { label: 'What they did' }), number },
    typed: (say) => [
      say('find [that] {warlord} broke treaty [{number}] with {partner:warlord} : {words}', (slots) => ({
        seat: slots.warlord,
        partner: slots.partner,
        number: slots.number,
        finding: slots.words,
      })),
    ],
    apply({ game: world }, { seat, partner, number, finding }) {
      const { secret } = treatyAt(world, seat, partner, number);
      world.breaches.push({ kind: 'ruled', by: seat, against: partner, turn: world.turn, secret, what: finding });
      const told = `The referee finds that ${nameAt(world, seat)} broke faith with ${nameAt(world, partner)}: ${finding}`;
      return secret ? { text: told, audience: [seat, partner] } : inPublic(told);
    },
  }),
  edit({
    type: 'pardon',
    title: 'Strike a mark from a record',
    help: 'Removes the latest mark that one warlord has for breaking faith with another.',
    fields: { seat, partner: field(partner, { label: 'Towards' }) },
    typed: (say) => [
      say('pardon {warlord} towards {partner:warlord}', ({ warlord, partner }) => ({ seat: warlord, partner })),
    ],
    apply({ game: world }, { seat, partner }) {
      const [name, other] = [nameAt(world, seat), nameAt(world, partner)];
      const mark = world.breaches.findLast(({ by, against }) => by === seat && against === partner);
      if (!mark) refuse(`${name}'s record has nothing about ${other}.`);
      world.breaches = world.breaches.filter((breach) => breach !== mark);
      const told = `The referee strikes from ${name}'s record the breach of faith with ${other} on turn ${mark.turn}.`;
      return mark.secret ? { text: told, audience: [seat, partner] } : inPublic(told);
    },
  }),
];

function treatyAt(world: World, one: SeatId, other: SeatId, number: number | undefined): Treaty {
  const treaties = treatiesBetween(world, one, other);
  const pair = `${nameAt(world, one)} and ${nameAt(world, other)}`;
  if (treaties.length === 0) refuse(`${pair} have no treaty.`);
  const treaty = number === undefined && treaties.length > 1 ? undefined : treaties[(number ?? 1) - 1];
  const listed = treaties.map((each, index) => `${index + 1}: ${describeTreaty(world, each)}`);
  return treaty ?? refuse(`Give the number of one of the treaties between ${pair}. ${listed.join('. ')}.`);
}

function logged(world: World, treaty: Pick<Treaty, 'parties' | 'secret' | 'terms'>, deed: string): LogEntry {
  const pair = treaty.parties.map((party) => nameAt(world, party)).join(' and ');
  const told = `The referee ${deed} between ${pair}: ${describeTreaty(world, treaty)}.`;
  return treaty.secret ? { text: told, audience: [...treaty.parties] } : inPublic(told);
}
