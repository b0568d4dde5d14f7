import type { RuleContext } from '../../../engine/ruleset.ts';
import { signed } from '../../../engine/total.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { worth, writeResources } from '../basics/amounts.ts';
import { drawCard, happens } from '../basics/cards.ts';
import { announce, inform } from '../basics/news.ts';
import { players } from '../basics/warlords.ts';
import type { Omen, Pack } from '../content/schema.ts';
import { addUnrest, unrestIn } from '../loyalty/unrest.ts';
import { armyFigures } from '../realm/army.ts';
import { learnOf } from '../realm/intelligence.ts';
import { receive } from '../realm/ledger.ts';
import { addPoints } from '../realm/progress.ts';
import type { Warlord, World } from '../state.ts';
import { driftFavour, favourOf } from './favour.ts';

/** A player feels Faith only through what this tells them. It gives no figure, and never names the omen. */
export function workFaith(world: World, context: RuleContext): void {
  if (world.pack.favour.most === 0) return;
  for (const warlord of players(world)) {
    driftFavour(world.pack, warlord);
    calmTheFaithful(world, warlord, context);
    const omen = drawOmen(world, warlord, context);
    if (omen) fulfil(world, warlord, omen);
  }
}

/** What an omen does, without its cause. What it does to a secret track is left out. */
export function describeOmen(pack: Pack, { gift, points, unrest, zeal, land, vision }: Omen): string {
  const gains = [
    ...(worth(gift) > 0 ? [writeResources(pack, gift)] : []),
    ...Object.entries(points).flatMap(([track, amount]) => (pack.tracks[track]?.secret ? [] : `${amount} ${track}`)),
    ...(land ? ['a province as the next turn opens'] : []),
  ];
  const parts = [
    gains.length > 0 && `You gain ${joinWords(gains)}.`,
    unrest !== 0 && `${signed(unrest)} unrest in every province.`,
    zeal > 0 &&
      `Your army is zealous for ${counted(zeal, 'turn')}, with +${pack.settings.zealStrength} Strength to each unit.`,
    vision && 'You see into the camp of your best armed rival.',
  ];
  return parts.filter(Boolean).join(' ');
}

function calmTheFaithful({ pack, turn }: World, warlord: Warlord, context: RuleContext): void {
  const { calm, calmPercent } = pack.favour;
  const troubled = warlord.provinces.filter((province) => unrestIn(province) > 0);
  if (troubled.length === 0 || calm === 0) return;
  if (!happens(favourOf(warlord) * calmPercent, context, `turn ${turn} calm of the faithful for ${warlord.seat}`))
    return;
  for (const province of troubled) addUnrest(pack, province, -calm);
  const levels = joinWords(troubled.map((province) => `${unrestIn(province)} in ${province.id}`));
  inform(warlord, `The preachers speak for you, and unrest falls to ${levels}.`);
}

function drawOmen({ pack, turn }: World, warlord: Warlord, context: RuleContext): Omen | undefined {
  const favour = favourOf(warlord);
  const chance = Math.abs(favour) * pack.favour.omenPercent;
  if (!happens(chance, context, `turn ${turn} chance of an omen for ${warlord.seat}`)) return undefined;
  const fitting = Object.entries(pack.omens).filter(([, { from, upTo }]) => from <= favour && favour <= upTo);
  const name = drawCard(fitting, context, `turn ${turn} omen for ${warlord.seat}`);
  return name === undefined ? undefined : pack.omens[name];
}

const LABEL = 'An omen';

function fulfil(world: World, warlord: Warlord, omen: Omen): void {
  const { pack, turn } = world;
  inform(warlord, `${LABEL}: ${omen.story} ${describeOmen(pack, omen)}`.trim());
  receive(warlord, omen.gift, LABEL);
  for (const [track, amount] of Object.entries(omen.points)) addPoints(world, warlord, track, amount, LABEL);
  for (const province of warlord.provinces) addUnrest(pack, province, omen.unrest);
  if (omen.land) warlord.arrivals.push({ kind: 'province', turn: turn + 1, source: LABEL });
  if (omen.zeal > 0) {
    // It is public, so that everyone's odds are those of the real battle.
    warlord.zealUntil = Math.max(warlord.zealUntil ?? 0, turn + omen.zeal - 1);
    announce(world, 'zeal', { who: warlord.seat, until: warlord.zealUntil });
  }
  if (omen.vision) {
    const rivals = players(world).filter((other) => other !== warlord);
    const [strongest] = rivals.toSorted((a, b) => armyFigures(pack, b).strength - armyFigures(pack, a).strength);
    if (strongest) learnOf(world, warlord, strongest, 'The vision');
  }
}
