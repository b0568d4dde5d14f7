import { grid, list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { hasReferee } from '../basics/solo.ts';
import { COUNTER } from '../battle/profile.ts';
import { currencyOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { STANCES } from '../content/values.ts';
import { BATTLEFIELD_PARTS, describeBattlefieldEffects } from '../war/battlefields.ts';
import { timesATurn } from './effects.ts';
import { added, assumed, marked } from './marks.ts';
import { chapter } from './tables.ts';

export function rulesOfWar(pack: Pack): Notice[] {
  return [
    chapter('War', [list(war(pack))]),
    chapter('Where a battle is fought', [list(site(pack))]),
    ...groundAndWeather(pack),
    chapter('A battle', [list(battle(pack).map(assumed))]),
    chapter('Raids and pillage', [list(raids(pack))]),
  ];
}

function war({ settings, start }: Pack): string[] {
  const { firstWarTurn, warsPerTurn, warLength, battlePause, protectLastHome, lastStanding } = settings;
  const pause = battlePause
    ? 'A turn with a declaration or a battle pauses for plans. If you send none, your standing plan applies.'
    : "Battle plans go in with the turn's orders. If you send none, your standing plan applies.";
  const whosePlan = settings.alliedOrders
    ? "The commander's plan counts, but each ally may line up their own units, take them to the front or the rear, and withdraw them."
    : "Only the commander's plan counts.";
  const wars = warsPerTurn === null ? 'any number of wars' : `${counted(warsPerTurn, 'war')} a turn`;
  const arrival = settings.strategicMap ? 'Only units that are near enough take part.' : 'Armies always arrive.';
  const protection = `A warlord's last ${start.building} cannot be taken. The victor takes half of each stock instead.`;
  return [
    assumed(`From turn ${firstWarTurn} you may declare ${wars}, each for one province.`),
    assumed('A province has one war at a time. Those who declare for it together roll for the right.'),
    `The battle is at the end of ${warLength === 0 ? 'that turn' : `the turn ${counted(warLength, 'turn')} later`}. ${arrival}`,
    assumed('A war is extended only in the turn that it is declared. Hastening comes off the extended length.'),
    assumed(pause),
    assumed(
      `Anyone may join a side unless barred. Its leader commands, or names an ally who brings a unit. ${whosePlan}`,
    ),
    assumed('A unit fights once a turn: where you assign it, else for your own land, else in your oldest war.'),
    assumed('The order of battles is rolled. A war lapses if no unit attacks, or if its target has changed hands.'),
    assumed(
      'If the attackers win, the declarer takes the province and its buildings. Otherwise nothing changes hands.',
    ),
    ...(protectLastHome && !lastStanding ? [assumed(protection)] : []),
  ];
}

function site({ settings: { fortificationCap } }: Pack): string[] {
  const cap = fortificationCap === null ? 'with no cap' : `up to +${fortificationCap}`;
  return [
    'Defenders with a fortress may hold it, or sally out.',
    assumed('Without a plan they hold only if the target is the fortress. Sallying from it puts them on open ground.'),
    assumed(
      'If they hold another province, the attackers storm it or, by default, pass it by and meet only the local guard.',
    ),
    assumed(
      `A province's defences add to every defender, allies too, ${cap}. Open ground has no defences and no garrison.`,
    ),
    'The levies of a province that is attacked always rally, wherever its battle is fought.',
    assumed('Garrisons and levies stand in front, cost nothing, never attack, and are fresh for each battle.'),
    'A commanding general may redeploy or change the site.',
    assumed("Redeploying takes the stance that beats the enemy's, and any line filed for that case."),
    assumed(
      'An attacking general moves the battle to open ground, and a defending one to another of their provinces. Neither works at a fortress.',
    ),
    assumed("Opposing generals cancel each other's choice. The prize never changes."),
  ];
}

function groundAndWeather(pack: Pack): Notice[] {
  const tables = BATTLEFIELD_PARTS.flatMap(([part, table]) => {
    const rows = Object.entries(pack[table]).map(([name, { origin, terrains, cards, effects, note }]) => [
      marked(name, origin),
      terrains ? joinWords(terrains, 'or') : 'Anywhere',
      cards,
      [`${capitalise(describeBattlefieldEffects(effects))}.`, note].filter(Boolean).join(' '),
    ]);
    return rows.length > 0 ? [grid([capitalise(part), 'Drawn in', 'Cards', 'Effect'], rows)] : [];
  });
  const rules = [
    `Each battle has its ground and weather, which are drawn${hasReferee(pack) ? ', or chosen by the referee,' : ''} and told before plans are filed.`,
    'They stay the same wherever the battle is moved. One that is declared and fought with no pause for plans has neither.',
    "A fast unit is one that moves more than one province a turn. Nothing here takes a unit's Strength or HP below 1.",
  ];
  return tables.length > 0 ? [chapter('Ground and weather', [list(rules.map(added)), ...tables])] : [];
}

function battle({ settings }: Pack): string[] {
  const { snipeRoll, snipeHp, stanceEdge, hitRoll, breakPercent, marginPercent, battleRounds } = settings;
  const beats = joinWords(STANCES.map((stance) => `${COUNTER[stance]} beats ${stance}`));
  return [
    'Each side has a line, a stance, and perhaps a round after which it withdraws. The default is Hold, cheapest in front.',
    `Each opening shot rolls a die, and on ${snipeRoll}+ kills the toughest enemy that has at most ${snipeHp} HP.`,
    `Each round both sides roll a die, and the higher strikes first. On a tie they strike at once.`,
    `${beats}. The better stance adds ${stanceEdge} to that roll.`,
    `A side rolls a die for each point of living Strength. Each ${hitRoll}+ takes 1 HP from the front of the enemy line.`,
    `After each round, a side loses if it is wiped out, or else withdraws, or else is alone at ${breakPercent}% of its HP or less.`,
    `If both are that low, or after round ${battleRounds}, a side needs ${marginPercent}% of the other's HP to win. Anything else is a draw.`,
    `Survivors ${settings.strategicMap ? '' : 'go home and '}heal in full. The dead refund nothing.`,
  ];
}

function raids(pack: Pack): string[] {
  const { raidsPerTurn, hardshipRepair } = pack.settings;
  const hardship = `A pillaged ${pack.start.building} that you could never afford to repair mends itself after 2 turns.`;
  return [
    "A pillaging unit can pillage one of an enemy's buildings during a battle, whoever wins, but not at a fortress.",
    assumed('It does so in place of its first strike, if it is alive by then, and the loot is kept even if it dies.'),
    'The loot is half the price. The building does nothing until its owner repairs it for the same amount.',
    assumed(
      `The amount of ${currencyOf(pack)} rounds up, and the rest down. The loot does not come from the victim's stock.`,
    ),
    assumed(
      `A force of pillagers alone may raid unnamed, ${timesATurn(raidsPerTurn)}. It takes no land and has no general.`,
    ),
    assumed(
      'A raid withdraws after round 1 unless told otherwise. Its defenders cannot pillage, since that would name the raider.',
    ),
    ...(hardshipRepair ? [assumed(hardship)] : []),
  ];
}
