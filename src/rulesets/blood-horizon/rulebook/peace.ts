import { list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { hasReferee } from '../basics/solo.ts';
import type { Pack } from '../content/schema.ts';
import { publicTracks } from '../realm/progress.ts';
import { describeEffects } from './effects.ts';
import { ADDED, added, assumed } from './marks.ts';
import { chapter } from './tables.ts';

export function rulesOfPeace(pack: Pack): Notice[] {
  return [
    chapter('A turn', [list(turn(pack))]),
    chapter('Provinces and building', [list(building(pack))]),
    chapter('Armies and upkeep', [list(upkeep(pack))]),
    chapter('Trade', [list(trade(pack))]),
    chapter('Exploring and progress', [list(progress(pack))]),
    chapter('Secrets and standings', [list(standings(pack))]),
  ];
}

function turn(pack: Pack): string[] {
  const { stock, building, units } = pack.start;
  return [
    `You begin with ${writeResources(pack, stock)}, a ${building} and ${joinWords(units)}.`,
    assumed('You choose your home terrain, one faction trait and one warlord trait. Others may choose the same.'),
    assumed('As a turn opens, provinces switch, recruits and discoveries arrive, income is paid, and then upkeep.'),
    assumed('Orders are secret, and you may change them until the turn is resolved.'),
    assumed('Trades settle first. Then come your orders as written, your standing orders, your policies, and war.'),
    assumed('An order that breaks a rule is skipped at no cost. One with a number runs in full or not at all.'),
    assumed('If you send nothing, your choices, policies and standing orders carry on.'),
    assumed('Where a yield says "or", your choice stands until you change it. It starts as the first listed.'),
  ];
}

function building({ settings }: Pack): string[] {
  return [
    `Up to ${settings.handLimit} provinces are active, before bonuses. A passive one yields nothing and costs nothing.`,
    assumed('You cannot build in a passive province or rely on what stands there, but it still defends itself.'),
    assumed('New land is passive if your hand is full. If the limit falls, the newest goes passive unless you choose.'),
    assumed('A building is ready at once, and its income starts next turn.'),
    assumed('A building that another needs may stand in any of your active provinces.'),
    assumed('An upgrade takes the place and the income of its parent, and still counts as that parent.'),
    assumed('A discount never takes a resource below zero, and does not apply to repairs.'),
    `You may raze ${counted(settings.razesPerTurn, 'building')} a turn.`,
    assumed('Razing refunds nothing, removes the whole building, and is refused if it would overfill the province.'),
  ];
}

function upkeep(pack: Pack): string[] {
  const refunded = Object.keys(pack.resources).filter((name) => pack.resources[name]?.refunded);
  return [
    assumed(
      `You may have ${pack.settings.armyLimit} units, before bonuses. Recruits count; garrisons and levies do not.`,
    ),
    'A unit is paid for in full when ordered.',
    assumed('Its needs are checked only then, and it first pays upkeep as the first turn opens with it in play.'),
    `A unit that goes unpaid disbands. Disbanding returns the ${joinWords(refunded)} in its price.`,
    assumed(`Where upkeep says "or", you pay in one resource only: ${pack.start.payFirst} first, unless you choose.`),
    assumed('When stock is short, the oldest unit comes first and buildings last, unless you give another order.'),
    assumed('Each is kept if any way of paying covers it and all those before it. Waivers go to the dearest.'),
    assumed('An unpaid building loses its own benefits for the turn. Refunds come too late to pay for others.'),
  ];
}

function trade(pack: Pack): string[] {
  const spreading = Object.keys(pack.tracks).filter((name) => pack.tracks[name]?.spreads);
  return [
    'You may trade with anyone.',
    assumed('Both sides order the same terms, and pay from what they held as the turn opened. It is all or nothing.'),
    assumed('You can spend what you receive that turn, but cannot trade it on.'),
    assumed("A gift needs only the giver's order. A unit also needs the receiver's, and room in their army."),
    assumed(
      hasReferee(pack) ? "A province changes hands only with the referee's approval." : 'A province cannot be traded.',
    ),
    ...spreading.map((track) =>
      assumed(
        `A turn of trading with a faction of a higher ${track} tier gives you ${pack.settings.tradeSpread} ${track}.`,
      ),
    ),
  ];
}

function progress(pack: Pack): string[] {
  const { discoveryTable, guaranteedTerrain, pointsPerTier, drainCost, drainFrom, drainInto } = pack.settings;
  const faces = discoveryTable.map((terrain, index) => `${index + 1} ${terrain}`).join(', ');
  const guarantee = `If you hold no ${guaranteedTerrain}, that is your first discovery, with no roll.`;
  return [
    assumed('A province runs one policy, until you stop it. One that you cannot pay is skipped for that turn.'),
    assumed('What explorers find is yours, as the next turn opens. Pausing them loses no progress.'),
    assumed(`A die gives the terrain: ${faces}.`),
    ...(guaranteedTerrain === null ? [] : [assumed(guarantee)]),
    assumed(
      `Each ${pointsPerTier} points on a track is a tier. What it unlocks is yours at once; income starts next turn.`,
    ),
    assumed(`Once you know how, draining turns ${drainFrom} into ${drainInto} for ${writeResources(pack, drainCost)}.`),
    ...additions(pack).flatMap((rule) => (rule ? added(rule) : [])),
  ];
}

function additions(pack: Pack): (string | false)[] {
  const { hiddenTiers, allySpread, conquestSpread } = pack.settings;
  const spreading = joinWords(publicTracks(pack).filter((name) => pack.tracks[name]?.spreads));
  const { effects } = pack.kingdom;
  return [
    hiddenTiers &&
      'Each campaign draws its hidden tiers in secret. When anyone reaches one, everyone learns what it is.',
    spreading !== '' &&
      allySpread > 0 &&
      `Each turn with an ally of a higher ${spreading} tier gives you ${allySpread} ${spreading}.`,
    spreading !== '' &&
      conquestSpread > 0 &&
      `Taking a province in war gives you ${conquestSpread} ${spreading} for each tier by which its ruler leads you.`,
    effects.length > 0 &&
      `Founding a kingdom brings lasting benefits. ${describeEffects(pack, effects).replaceAll(` ${ADDED}`, '')}`,
  ];
}

function power(pack: Pack): string[] {
  const { victoryPoints, victoriesPerRival, vassalPoints, titleScore, titleLead, titleTurns } = pack.settings;
  const { allyPoints, alliesCounted, kingdomPoints, betrayalPoints } = pack.settings;
  const influences = [
    allyPoints > 0 &&
      `${allyPoints} for each of up to ${alliesCounted} warlords whom you openly ally with or guarantee`,
    kingdomPoints > 0 && `${kingdomPoints} for a kingdom`,
    ...[...Object.entries(pack.buildings), ...Object.entries(pack.traits)].map(
      ([name, { influence = 0 }]) => influence > 0 && `${influence} for ${name}`,
    ),
    betrayalPoints > 0 && `-${betrayalPoints} for each broken word on your record`,
  ].filter((text) => text !== false);
  return [
    victoryPoints > 0 &&
      `You score ${victoryPoints} for each battle that you win in a war, up to ${victoriesPerRival} against any one rival. An ally who brings a unit scores it too.`,
    vassalPoints > 0 && `You score ${vassalPoints} for each vassal by a public treaty.`,
    influences.length > 0 && `You score your influence: ${joinWords(influences)}. A pillaged building gives none.`,
    titleScore !== null &&
      `A warlord who has ${titleScore} points as a turn opens, and leads every rival by ${titleLead}%, claims the title of ultimate warlord. Keeping that through ${counted(titleTurns, 'turn')} wins it.`,
  ].filter((text) => text !== false);
}

function standings(pack: Pack): string[] {
  const { openBooks, provincePoints, tierPoints, lastTurn, lastStanding, titleScore } = pack.settings;
  const endings = [
    ...(lastTurn === null ? [] : [`after turn ${lastTurn}`]),
    ...(lastStanding ? ['when one warlord is left'] : []),
    ...(titleScore === null ? [] : ['when the title is won']),
    ...(hasReferee(pack) ? ['when the referee says'] : []),
  ];
  return [
    assumed(`Everyone sees traits, provinces, buildings, ${joinWords(publicTracks(pack))} tiers, wars and battles.`),
    assumed(
      `Your ${openBooks ? '' : 'stock, units, '}orders and plans are secret. A trade offer is shown to its partner.`,
    ),
    assumed(
      `You score ${provincePoints} for a province, ${tierPoints} for a public tier, and each building's list price.`,
    ),
    assumed('Every resource in a price counts 1, an upgrade adds to its parent, and a pillaged building still counts.'),
    ...power(pack).map(added),
    ...(endings.length > 0 ? [assumed(`The game ends ${joinWords(endings, 'or')}. The highest score wins.`)] : []),
  ];
}
