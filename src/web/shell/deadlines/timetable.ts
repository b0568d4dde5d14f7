import type { Answer } from '../../../api/routes.ts';

export type Timetable = Answer<'POST /api/campaigns/:id/deadlines'>;
export type Settings = Timetable['settings'];

/** What a typed time means when it names no zone. */
export const OWN_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
