import { COMPUTER_FORMS } from './computers.ts';
import { EVENT_FORMS } from './events.ts';
import type { Forms } from './form.ts';
import { GAME_FORMS } from './game.ts';
import { HOLDING_FORMS } from './holdings.ts';
import { MAP_FORMS } from './map.ts';
import { ORDER_FORMS } from './orders.ts';
import { RULING_FORMS } from './rulings.tsx';
import { TIMER_FORMS } from './timers.ts';
import { WAR_FORMS } from './wars.ts';

/** The compiler sees to it that every edit has a form, and every part of an edit a field. */
export const FORMS: Forms = {
  ...HOLDING_FORMS,
  ...MAP_FORMS,
  ...WAR_FORMS,
  ...TIMER_FORMS,
  ...ORDER_FORMS,
  ...RULING_FORMS,
  ...EVENT_FORMS,
  ...GAME_FORMS,
  ...COMPUTER_FORMS,
};
