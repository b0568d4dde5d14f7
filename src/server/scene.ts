import { digest } from '../campaign/secrets.ts';
import type { Visit } from './admit.ts';
import type { Answer } from './api.ts';
import { nameOf, viewerOf, whoOf } from './links.ts';

/** The referee sees exactly what the viewer would, and besides that the list of seats. */
export async function sceneFor(visit: Visit): Promise<Answer<'GET /api/campaigns/:id'>> {
  const { campaign, isReferee } = visit;
  const { id, name, ruleset } = campaign;
  const viewer = viewerOf(whoOf(visit.viewer));
  const [scene, seats] = await Promise.all([campaign.look(viewer), campaign.seats()]);
  return {
    ...scene,
    id,
    name,
    rules: ruleset.id,
    sealed: ruleset.sealed !== undefined,
    viewer,
    viewerName: nameOf(viewer, seats),
    seats: isReferee ? seats : null,
    version: isReferee ? digest([scene.version, seats]) : scene.version,
  };
}
