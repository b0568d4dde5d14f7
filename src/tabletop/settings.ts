import { z } from 'zod';
import { setting } from '../engine/house-rules.ts';

/** The settings of every game that is played on a map. A campaign saved without them has them off. */
export const MAP_SETTINGS = {
  openWounds: setting(
    z.boolean().default(false),
    'assumed',
    "Everyone reads every piece's health in figures. Otherwise only those who run it do, and the rest read words.",
  ),
  wallsStopShots: setting(
    z.boolean().default(false),
    'assumed',
    "Solid ground between two pieces stops a shot, and so does fog if the shot is a player's.",
  ),
};
