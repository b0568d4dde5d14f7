import type { RuleContext } from '../../../engine/ruleset.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { worth } from '../basics/amounts.ts';
import { happens } from '../basics/cards.ts';
import { announce, inform, reportSetback } from '../basics/news.ts';
import { isPlaying, players, warlordAt } from '../basics/warlords.ts';
import { favourOf } from '../faith/favour.ts';
import { addUnrest, unrestIn } from '../loyalty/unrest.ts';
import type { ProvinceId } from '../order.ts';
import { armyFigures, inPlay } from '../realm/army.ts';
import { learnOf } from '../realm/intelligence.ts';
import { publicTracks } from '../realm/progress.ts';
import { findHolding, provinceNumber } from '../realm/provinces.ts';
import type { Mission, Warlord, World } from '../state.ts';
import { riskOf } from './missions.ts';

type Sent<Kind extends Mission['kind']> = Extract<Mission, { kind: Kind }> & { sender: Warlord };

function sent<Kind extends Mission['kind']>(world: World, kind: Kind): Sent<Kind>[] {
  const senders = world.warlords.filter((warlord) => warlord.missions && isPlaying(warlord));
  return senders.flatMap((sender) =>
    (sender.missions ?? []).flatMap((mission) => (mission.kind === kind ? [{ ...mission, sender } as Sent<Kind>] : [])),
  );
}

/** They work by province, and are named only after all have worked, since the order of seats would hint at who sent them. */
export function stirUnrest(world: World, context: RuleContext): void {
  const agitators = sent(world, 'incite').sort((a, b) => provinceNumber(a.target) - provinceNumber(b.target));
  const victims = agitators.map(({ sender, target }) => agitate(world, sender, target, context));
  for (const [index, { sender, target }] of agitators.entries()) {
    const victim = victims[index];
    if (!victim) continue;
    const risk = riskOf(world.pack, 'incite', sender, victim).value;
    if (!happens(risk, context, `turn ${world.turn} naming of ${sender.seat} for inciting ${target}`)) continue;
    announce(world, 'agitator named', { who: sender.seat, whom: victim.seat, place: target });
    inform(victim, `You catch an agitator in ${target}, who names ${sender.name}.`);
    reportSetback(sender, `Your agitator in ${target} is caught, and names you.`);
  }
}

/** The last step of a turn's opening, so that what they tell is true while orders are written. */
export function hearReports(world: World, context: RuleContext): void {
  for (const { sender, rival } of sent(world, 'spy')) spy(world, sender, warlordAt(world, rival), context);
  for (const { sender } of sent(world, 'census')) takeCensus(world, sender);
  for (const warlord of world.warlords) if (warlord.missions) delete warlord.missions;
}

/** Returns the ruler of the province, unless the agitator has found nothing to do there. */
function agitate(world: World, sender: Warlord, target: ProvinceId, context: RuleContext): Warlord | undefined {
  const { pack, turn } = world;
  const held = findHolding(world, target);
  if (!held || held.owner === sender || held.owner.foreign) {
    inform(sender, `${target} has changed hands, and your agitator comes home.`);
    return undefined;
  }
  const { owner, province } = held;
  if (happens(favourOf(owner) * pack.favour.resistPercent, context, `turn ${turn} loyalty of ${target}`)) {
    reportSetback(sender, `The people of ${target} will not listen to your agitator.`);
    inform(owner, `An agitator comes to ${target}, and the faithful will not listen.`);
  } else {
    addUnrest(pack, province, pack.settings.inciteUnrest);
    inform(sender, `Your agitator raises the unrest in ${target} by ${pack.settings.inciteUnrest}.`);
    reportSetback(owner, `An agitator is at work in ${target}, and unrest rises to ${unrestIn(province)}.`);
  }
  return owner;
}

function spy(world: World, sender: Warlord, rival: Warlord, context: RuleContext): void {
  if (!isPlaying(rival)) {
    inform(sender, `${rival.name} is gone, and your spy comes home.`);
    return;
  }
  learnOf(world, sender, rival, 'Your spy');
  const risk = riskOf(world.pack, 'spy', sender, rival).value;
  if (!happens(risk, context, `turn ${world.turn} naming of ${sender.seat} for spying on ${rival.seat}`)) return;
  announce(world, 'spy named', { who: sender.seat, whom: rival.seat });
  inform(rival, `You catch a spy, who names ${sender.name}.`);
  reportSetback(sender, `Your spy in ${rival.name}'s camp is caught, and names you.`);
}

/** Totals for everyone at no risk, where a spy gives the particulars of one. */
function takeCensus(world: World, sender: Warlord): void {
  const { pack } = world;
  for (const rival of players(world).filter((other) => other !== sender)) {
    const { strength, hp } = armyFigures(pack, rival);
    const counts = [
      `${counted(inPlay(rival).length, 'unit')} (${strength} Strength, ${hp} HP in all)`,
      `${counted(worth(rival.stock), 'resource')} in stock`,
      ...publicTracks(pack).map((track) => `${rival.points[track] ?? 0} ${track}`),
    ];
    inform(sender, `The census finds that ${rival.name} has ${joinWords(counts)}.`);
  }
}
