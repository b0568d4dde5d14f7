import { grid, line, list } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { worth, writeResources, writeUnits } from '../basics/amounts.ts';
import type { Pack } from '../content/schema.ts';
import { describeOmen } from '../faith/omens.ts';
import { hasUnrest } from '../loyalty/unrest.ts';
import { added, marked } from './marks.ts';
import { chapter } from './tables.ts';

type Rule = string | false;

/** A game that has none of a chapter's rules has no such chapter. */
export function rulesOfLoyalty(pack: Pack): Notice[] {
  const chapters = { 'Loyalty and rebellion': unrest(pack), 'Spies, agitators and the census': intrigue(pack) };
  return Object.entries(chapters).flatMap(([title, all]) => {
    const rules = all.filter((rule) => rule !== false);
    return rules.length > 0 ? [chapter(title, [list(rules.map(added))])] : [];
  });
}

function unrest(pack: Pack): Rule[] {
  if (!hasUnrest(pack)) return [];
  const { settings } = pack;
  const { revoltAt, restlessAt, restlessPercent, conquestUnrest, resentment, resentmentTurns, garrisonCalm } = settings;
  const { wantUnrest, ruinUnrest, neglectUnrest, naturalCalm, unitsPerPatrol, rebels, rebelsPerBuilding } = settings;
  const more =
    worth(rebelsPerBuilding) > 0 ? `, and ${writeUnits(pack, rebelsPerBuilding)} for each building there` : '';
  const patrolled = settings.strategicMap
    ? 'the province that they are in'
    : 'the province where unrest would be highest';
  return [
    'Each province has unrest, which only its ruler knows. It changes as a turn opens, after upkeep, and is never below 0.',
    conquestUnrest + resentment > 0 &&
      `A province taken in war has ${conquestUnrest} unrest, and gains ${resentment} a turn for ${counted(resentmentTurns, 'turn')}.`,
    wantUnrest > 0 && `In a turn when any of your upkeep goes unpaid, every province gains ${wantUnrest}.`,
    ruinUnrest > 0 && `A province gains ${ruinUnrest} a turn for each pillaged building that is not repaired.`,
    neglectUnrest > 0 && `A passive province gains ${neglectUnrest} a turn.`,
    `Each turn ${naturalCalm} fades by itself, and each garrison takes away ${garrisonCalm}. Some policies, buildings and tiers calm too.`,
    unitsPerPatrol !== null &&
      `Every ${counted(unitsPerPatrol, 'unit')} in play make a patrol, which takes ${garrisonCalm} from ${patrolled}.`,
    restlessPercent > 0 &&
      `At ${restlessAt} a province is restless. It holds back ${restlessPercent}% of each resource that it earns, rounded down.`,
    `At ${revoltAt} it revolts, with ${writeUnits(pack, rebels)}${more}. Its unrest goes back to 0.`,
    'A revolt is a war, fought by the usual rules as that turn ends. Rebels who win hold the province until someone takes it.',
  ];
}

function intrigue(pack: Pack): Rule[] {
  const { spyCost, spyRisk, inciteCost, inciteRisk, inciteUnrest, missionsPerTurn, censusCost } = pack.settings;
  const canIncite = inciteCost !== null && hasUnrest(pack);
  const hasAgents = spyCost !== null || canIncite;
  return [
    spyCost !== null &&
      `"spy on WARLORD" costs ${writeResources(pack, spyCost)}. As the next turn opens, you learn their army, stock and unrest. There is a ${spyRisk}% risk that you are named in public.`,
    canIncite &&
      `"incite PROVINCE" costs ${writeResources(pack, inciteCost)}, and is barred during the truce. As the next turn opens it adds ${inciteUnrest} unrest, unless the people will not listen. There is a ${inciteRisk}% risk that you are named in public.`,
    hasAgents &&
      'An agent who is caught has still done the work. A ruler always hears of an agitator, but only of a spy who is caught.',
    hasAgents && missionsPerTurn !== null && `You may send ${counted(missionsPerTurn, 'agent')} a turn.`,
    censusCost !== null &&
      `Once you know how, "hold census" costs ${writeResources(pack, censusCost)}. As the next turn opens, you learn every rival's number of units, their Strength and HP in all, the size of their stock, and their points on each public track.`,
  ];
}

/** A player's tables have no favour and no omens, so only the referee's rulebook has this. */
export function workingsOfFaith(pack: Pack): Notice[] {
  const { most, pointsPerFavour, from, drift, omenPercent, calmPercent, calm, resistPercent, sacrilege } = pack.favour;
  if (most === 0) return [];
  const sources = [
    ...Object.entries(pointsPerFavour).map(([track, points]) => `1 for every ${points} ${track}`),
    ...Object.entries(from).map(([name, amount]) => `${amount} for ${pack.traits[name] ? name : `each ${name}`}`),
  ];
  const rules = [
    `Each warlord has favour, from -${most} to ${most}. Each turn it moves ${drift} towards a level of ${joinWords(sources) || '0'}. An upgrade counts as its parent too.`,
    `Razing or pillaging a building that gives favour costs ${sacrilege}.`,
    `Each point of favour, above or below zero, is a ${omenPercent}% chance of an omen each turn.`,
    `Each point is a ${calmPercent}% chance each turn that unrest falls by ${calm} in every province, and a ${resistPercent}% chance that an agitator is ignored.`,
  ];
  const omens = Object.entries(pack.omens).map(([name, omen]) => [
    marked(name, omen.origin),
    `${Math.max(-most, omen.from)} to ${Math.min(most, omen.upTo)}`,
    omen.cards,
    describeOmen(pack, omen),
  ]);
  const blocks: Block[] = [
    line('Only the referee can read this chapter.', 'aside'),
    list(rules.map(added)),
    ...(omens.length > 0 ? [grid(['Omen', 'At favour', 'Cards', 'Effect'], omens)] : []),
  ];
  return [chapter('The workings of favour', blocks)];
}
