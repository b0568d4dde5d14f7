import { klona } from 'klona/json';
import { z } from 'zod';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { readNumber } from '../../../language/amounts.ts';
import { Lexicon } from '../../../language/names.ts';
import { warlordAt } from '../basics/warlords.ts';
import { fillTiers, reopenTiers } from '../content/candidates.ts';
import type { Pack } from '../content/schema.ts';
import { countSchema, nameSchema } from '../content/values.ts';
import { favourOf } from '../faith/favour.ts';
import { hasUnrest, unrestIn } from '../loyalty/unrest.ts';
import { isNothing } from '../orders/slots.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import { isReached } from '../realm/progress.ts';
import { holding } from '../realm/provinces.ts';
import { hasUnseenDraws, redrawTiers } from '../turn/draw-tiers.ts';
import { editsIn, inPrivate, inPublic, seated } from './edit.ts';
import { chosenProvince, chosenWarlord, field, province, seat } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

const named = (kind: string, table: object, text: string): string => Lexicon.of(kind, Object.keys(table)).read(text);

const edit = editsIn('Loyalty and secrets', {
  ...REFEREE_SLOTS,
  favour: (text: string): number => readNumber(text, -100),
  deposit: (text: string, { world }: Vocabulary): string | null =>
    isNothing(text) ? null : named('deposit', world.pack.deposits, text),
  candidate: (text: string, { world }: Vocabulary): string => named('candidate', world.pack.candidates, text),
});

export const LOYALTY_EDITS = [
  edit({
    type: 'set unrest',
    title: 'Set unrest',
    help: 'Sets the unrest in a province. If it is still high enough as the next turn opens, the province revolts.',
    fields: { province, unrest: field(countSchema, { initial: (at) => chosenProvince(at)?.unrest ?? 0 }) },
    typed: (say) => [say('set {province} unrest [to] {unrest:amount}')],
    apply({ game: world }, { province: id, unrest }) {
      if (!hasUnrest(world.pack)) refuse('This game has no unrest. The complete preset adds it.');
      const { owner, province } = holding(world, id);
      const was = unrestIn(province);
      province.unrest = unrest;
      return inPrivate(owner, `Unrest in ${id} is now ${unrest}, and was ${was}.`);
    },
  }),
  edit({
    type: 'set favour',
    title: 'Set favour',
    help: "Sets a warlord's secret favour. It then moves towards its usual level, a little each turn.",
    fields: { seat, favour: field(z.int().min(-100).max(100), { initial: (at) => chosenWarlord(at)?.favour ?? 0 }) },
    typed: (say) => [say('set {warlord} favour|favor [to] {favour}', seated)],
    apply({ game: world }, { seat, favour }) {
      const { most } = world.pack.favour;
      if (most === 0) refuse('This game has no favour. The complete preset adds it.');
      if (Math.abs(favour) > most) refuse(`Favour runs from -${most} to ${most}.`);
      const warlord = warlordAt(world, seat);
      const was = favourOf(warlord);
      warlord.favour = favour;
      return { text: `${warlord.name}'s favour is now ${favour}, and was ${was}.`, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'set deposit',
    title: 'Set a deposit',
    help: 'Gives a province a deposit of a secondary resource, or takes it away.',
    fields: {
      province,
      deposit: field(nameSchema.nullable(), {
        none: 'None',
        options: ({ view }) => Object.keys(view.world.pack.deposits),
        initial: (at) => chosenProvince(at)?.deposit ?? null,
      }),
    },
    typed: (say) => [say('set {province} deposit [to] {deposit}')],
    apply({ game: world }, { province: id, deposit }) {
      const { province } = holding(world, id);
      if (deposit === null) delete province.deposit;
      else
        province.deposit = world.pack.deposits[deposit] ? deposit : refuse(`There is no deposit called "${deposit}".`);
      return inPublic(deposit === null ? `${id} has no deposit.` : `${id} has a deposit: ${deposit}.`);
    },
  }),
  edit({
    type: 'choose tier',
    title: 'Choose a hidden tier',
    help: 'Puts one of the candidates in its tier, in place of what was drawn. To write your own, use a house rule.',
    fields: {
      candidate: field(nameSchema, {
        options: ({ view }) =>
          Object.entries(view.world.pack.candidates).map(([value, { track, level }]) => ({
            value,
            label: `${track} ${level}: ${value}`,
          })),
      }),
    },
    lasting: true,
    typed: (say) => [say('choose tier [:] {candidate}')],
    apply({ game: world }, { candidate }) {
      const { track, level } =
        world.pack.candidates[candidate] ?? refuse(`There is no candidate called "${candidate}".`);
      function choose(pack: Pack): Pack {
        const opened = reopenTiers(pack, (_, each, at) => each === track && at === level);
        const chosen = klona(fillTiers(opened, (names) => names.find((name) => name === candidate)));
        const tier = chosen.tracks[track]?.tiers[level - 1];
        if (tier) tier.origin = 'house';
        return chosen;
      }
      world.pack = choose(world.pack);
      world.nextPack &&= choose(world.nextPack);
      const isKnown = !world.pack.tracks[track]?.secret && isReached(world, track, level);
      const text = `${track} tier ${level} is now ${candidate}.`;
      return isKnown ? inPublic(text) : { text, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'redraw tiers',
    title: 'Draw the hidden tiers again',
    help: 'Draws again each tier that nobody has reached. The same dice give the same tiers, unless the candidates have changed.',
    fields: {},
    form: false,
    lasting: true,
    typed: (say) => [say('redraw [the] [hidden] tiers')],
    apply({ game: world, context }) {
      if (!hasUnseenDraws(world)) refuse('No tier has been drawn that is still hidden.');
      redrawTiers(world, context);
      return {
        text: "The hidden tiers are drawn with this campaign's own dice. Your rulebook shows them.",
        audience: REFEREE_ONLY,
      };
    },
  }),
];
