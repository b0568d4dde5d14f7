import { covers, worth } from '../basics/amounts.ts';
import type { EventEffect } from '../content/event-schema.ts';
import { eventType } from '../content/lookup.ts';
import type { Amounts } from '../content/values.ts';
import { dilemmasOf } from '../events/choices.ts';
import { lengthOf } from '../events/course.ts';
import type { ActiveEvent } from '../state.ts';
import { type BotContext, PROVINCE_YIELD, pointsWorth } from './appraisal.ts';
import { recruitOf } from './catalogue.ts';
import { best, misjudged } from './dice.ts';
import { priceWorth } from './economy.ts';
import { tryOrder } from './plan.ts';
import { armyOf } from './scouting.ts';
import { armyPower } from './strength.ts';
import { gainFrom } from './trading.ts';

/** For a point of unrest in one province, a ruined building, and a province lost to invaders. */
const COST = { unrest: 0.6, ruin: 3, province: 20 };

/** Gives each event the answer that leaves it best off, or none. A stand-in waits for the last turn in which it can. */
export function answerEvents(bot: BotContext): void {
  const { world, pack, self, economy, skill, covering } = bot;
  if (self.events.length === 0) return;
  for (const { event, choices } of dilemmasOf(world, self)) {
    if (covering && event.first > world.turn + 1) continue;
    const outcome = (effects: EventEffect[]): number =>
      misjudged(bot.dice, skill.error) * effects.reduce((sum, effect) => sum + effectWorth(bot, event, effect), 0);
    const answers = Object.entries(choices)
      .filter(([, { cost }]) => covers(self.stock, cost))
      .map(([choice, { cost, effects }]) => ({ choice, gain: outcome(effects) - priceWorth(economy, cost) }));
    const answer = best(answers, ({ gain }) => gain);
    if (answer && answer.gain > outcome(eventType(pack, event.type).effects)) {
      tryOrder(bot, { type: 'answer', event: event.type, choice: answer.choice });
    }
  }
}

function effectWorth(bot: BotContext, event: ActiveEvent, effect: EventEffect): number {
  const { pack, self, economy } = bot;
  const turns = lengthOf(event);
  const priceOf = (units: string[]): number => units.reduce((sum, type) => sum + recruitOf(pack, type).price, 0);
  switch (effect.type) {
    case 'blight': {
      const share = event.province === null ? 1 : 1 / Math.max(1, economy.sites.length);
      return (-turns * share * worth(economy.income) * effect.percent) / 100;
    }
    case 'toll':
      return -turns * priceWorth(economy, effect.amounts);
    case 'windfall':
      return turns * gainFrom(economy, effect.amounts);
    case 'progress':
      return turns * Math.sign(effect.amount) * pointsWorth(bot, effect.track, Math.abs(effect.amount));
    case 'sickness':
      return (-turns * priceOf(armyOf(self)) * (7 - effect.diesOn)) / 6;
    case 'invasion':
      return -COST.province * Math.min(1, armyPower(pack, listOf(effect.units)) / guardOf(bot)) ** 2;
    case 'ruin':
      return -COST.ruin * effect.buildings;
    case 'recruits':
      return priceOf(listOf(effect.units));
    case 'unrest':
      return -turns * COST.unrest * effect.amount * (event.province === null ? economy.sites.length : 1);
    case 'discovery':
      return pack.settings.provincePoints + (economy.horizon * PROVINCE_YIELD) / 4;
    case 'favour':
      return 0;
  }
}

/** Its army, and a little for a province's own defenders. */
function guardOf({ pack, self }: BotContext): number {
  return armyPower(pack, armyOf(self)) + 2;
}

function listOf(units: Amounts): string[] {
  return Object.entries(units).flatMap(([type, count]) => Array<string>(count).fill(type));
}
