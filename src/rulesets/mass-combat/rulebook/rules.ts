import type { Origin } from '../../../engine/total.ts';
import { originOfSetting } from '../content/pack.ts';
import type { SettingName, Settings } from '../content/schema.ts';

export type RuleRow = [text: string, origin: Origin];

type Chapter = 'building' | 'colonies' | 'calendar' | 'battle' | 'aftermath';

/** The rules that are code rather than table entries, with the campaign's own numbers. */
export function rulesOf(settings: Settings): Record<Chapter, RuleRow[]> {
  const set = (name: SettingName, text: (value: number | boolean | null) => string): RuleRow => [
    text(settings[name]),
    originOfSetting(settings, name),
  ];
  return {
    building: [
      ['ACR is level + the size adjustment + gear. A creature army has no class, and its level is its CR.', 'source'],
      ['Each fractional CR is one level lower: 1/2 is level 0, and 1/8 is level -4.', 'book'],
      [
        'An army has the largest size that its headcount fully reaches. Each fraction is rounded down by itself.',
        'assumed',
      ],
      ['AC is 10 + ACR (at least 1) + bonuses. Melee and Ranged are ACR + their own bonuses.', 'source'],
      ["HP is ACR × the class's HP per ACR, or × the creature's average hit die, and at least 1.", 'source'],
      ['The rout threshold is ACR, and at least 1. Morale starts at 0.', 'source'],
      set('baseManeuver', (value) => `Maneuver is ${value} + bonuses, and the Maneuver DC is 10 + Maneuver.`),
      ["Consumption is half the ACR before gear, + the class's rating or half the creature's level, + gear.", 'source'],
      set('minimumConsumption', (value) => `Consumption is at least ${value}.`),
      ['The levy cost is Consumption + the price of gear.', 'source'],
      [
        'An army carries one weapon, one armor and one ranged item at most. Gear that its class grants is free.',
        'companion',
      ],
      set(
        'creatureAbilities',
        (value) => `Creatures have at most ${value} of their species' abilities. Classed Regulars pick none.`,
      ),
      set('eliteAbilities', (value) => `Classed Elites pick up to ${value}, besides those of their class.`),
      ["An ability must be one that the army's species, race or class has at its level.", 'source'],
      [
        'Who has each ability, and from what level, is in the tables. Level alone limits a species, class or ability that they do not list.',
        'assumed',
      ],
      ['Spell level is at most half the level, rounded up.', 'assumed'],
      [
        'So are the bonuses of an ability that is written on a sheet, taken together. A point of ACR counts as 3.',
        'assumed',
      ],
      ['An army has room for one tactical action per 2 ACR. New Regulars know none.', 'source'],
      set('eliteTactics', (value) => `New Elites know ${value}, if half their ACR allows it.`),
      set('ranksPerCommand', (value) => `Command is the Charisma modifier + ranks in Profession (soldier) / ${value}.`),
      set('charismaCap', (value) =>
        value === null
          ? 'Charisma counts in full at any size.'
          : `From Medium size up, Charisma adds at most ${value}.`,
      ),
      ["A generic commander's Command is ACR / 5. A character leads only one army.", 'source'],
    ],
    colonies: [
      set('regularLevelStep', (value) => `Regulars are raised at up to level 1 + the ruler's level / ${value}.`),
      set('eliteLevelStep', (value) => `Elites are raised at up to level 1 + the ruler's level / ${value}.`),
      ['The pools of Regulars and Elites are shares of the population, set by the edict, or typed in.', 'assumed'],
      ["Raising an army takes its headcount, and disbanding returns it. A destroyed army's stays spent.", 'assumed'],
      [
        'Armies of the same troops in one place can merge. The host keeps its gear, commander and tactical actions.',
        'assumed',
      ],
      [
        'An army can split. The new one buys its gear again, or goes without. Neither change alters the share of HP lost.',
        'assumed',
      ],
      [
        'In quarters, replacements make good lost HP and then enlarge an army, for their share of its Consumption.',
        'assumed',
      ],
      ['The fallen whom they replace stay out of the pool until the referee returns them.', 'assumed'],
      ['An army refits at once, in quarters, at full price. More potions or Shots cost the difference.', 'assumed'],
    ],
    calendar: [
      ['Consumption is paid monthly in quarters, and weekly in the field.', 'source'],
      ['Quarters are a fort, or a city with a barracks or garrison.', 'source'],
      [
        'Once the referee has named any place, only the named ones give quarters, and marches follow their roads.',
        'assumed',
      ],
      ['A month is 4 weeks. A week with any day in the field is paid as it ends.', 'assumed'],
      ['One more payment, as the month ends, covers all its weeks in quarters. Income arrives just before.', 'assumed'],
      ['Armies are paid in full or not at all, in the order in which they were raised.', 'assumed'],
      set('missedPaymentMorale', (value) => `Each missed payment costs ${value} Morale until the arrears are paid.`),
      ['Morale runs from -4 to +4. At -5 the army disbands.', 'book'],
      ["On an open road, a day's march is one hex for each point of Maneuver.", 'source'],
      ['An army heals its ACR (at least 1) for each day of rest.', 'book'],
      ['Any day on which it does not march is a day of rest.', 'assumed'],
    ],
    battle: [
      ["Each round, each side's commander rolls d20 + ranks. The winner chooses to move first or last.", 'companion'],
      ['Maneuver phase: each army moves up to its Maneuver in squares.', 'source'],
      ['One army holds a square. Diagonals are adjacent. Armies pass through allies, but not enemies.', 'assumed'],
      [
        'Where walls, cliffs or water meet at a corner, no army moves or fights through it unless it flies or swims there.',
        'assumed',
      ],
      ['An enemy that stands corner to corner with such ground closes that corner to movement.', 'assumed'],
      [
        'In its first round an army picks any strategy and tactical action. Later, strategy moves one step.',
        'companion',
      ],
      set('tacticDc', (value) => `Changing tactical action later takes a Morale check, DC ${value}, once a round.`),
      ['An Engaged army moves only if d20 + Maneuver reaches the Maneuver DC of all that engage it.', 'companion'],
      ['An army that is not Engaged may withdraw in place of moving.', 'assumed'],
      [
        'Ranged phase: an army that is not Engaged spends a Shot and rolls d20 + Ranged at a target in range.',
        'companion',
      ],
      ['Each weapon has its own Shots. Armies never block a shot.', 'assumed'],
      set('wallsStopShots', (isOn) =>
        isOn
          ? "A wall or cliff between two armies stops a shot, unless either flies. Fog stops a player's shot too."
          : 'Walls and cliffs do not stop a shot.',
      ),
      [
        'A hidden army cannot be attacked, and may act at any moment of a phase. It is revealed when it attacks or is run into.',
        'assumed',
      ],
      ['A hidden army beside an enemy springs out as the Melee phase opens, unless it is avoiding melee.', 'assumed'],
      ["A player's army plans its move as if fog were open ground, and stops short of whatever it meets.", 'assumed'],
      set('openWounds', (isOn) =>
        isOn ? "Everyone reads every army's HP." : 'Only those who run an army read its HP. Others read a word for it.',
      ),
      [
        'Melee phase: adjacent enemies become Engaged, unless one makes a Maneuver roll against each to avoid it.',
        'companion',
      ],
      ['Each Engaged army rolls d20 + Melee at one target. A natural 1 in melee forfeits its next attack.', 'book'],
      [
        "A hit is a roll above AC, and the damage is the difference. Both sides' damage lands as the phase ends.",
        'companion',
      ],
      ['A natural 20 always hits, for at least 1.', 'book'],
      ['Damage modifiers apply only to a hit.', 'assumed'],
      set(
        'potionsPerBattle',
        (value) => `An army drinks at most ${value} potions in a battle, each in place of an attack.`,
      ),
      set('fortificationDefense', (value) => `A fortification adds its Defense, usually ${value}, to AC from outside.`),
      ['Fortified squares that touch are one fortification.', 'assumed'],
      ['A Morale check is d20 + Morale + Command.', 'source'],
      set(
        'routDc',
        (value) => `An army hurt this round and below its threshold makes a check, DC ${value}, or is Routed.`,
      ),
      ['Each army engaging a routed one makes a parting attack. At 0 HP an army is Destroyed.', 'book'],
      [
        'Routed armies leave the map, and none routs once the enemy has gone. A side with no army left loses.',
        'assumed',
      ],
      [
        'Fear lasts through the next round. A mark lasts until its bearer leaves, and helps only the marker.',
        'assumed',
      ],
      ['Several drains, grabs, choirs or doses of one poison count as one.', 'assumed'],
      set('lastRound', (value) => `Round ${value} ends in a draw.`),
    ],
    aftermath: [
      ['A routed army loses 1 Morale, and cannot attack until it passes a Loyalty check.', 'book'],
      ['A routed or victorious army whose HP is below its ACR heals up to it.', 'book'],
      ['A victorious army that passes a Loyalty check gains 1 Morale and a tactical action.', 'book'],
      ['The referee says whether a Loyalty check passed. An army that withdrew gains and loses nothing.', 'assumed'],
    ],
  };
}
