import { joinWords } from '../../../language/text.ts';
import {
  type Front,
  type Land,
  nameOnMap,
  type Picture,
  provinceTitle,
  UNKNOWN_RAIDERS,
} from '../../../rulesets/blood-horizon/client.ts';

/** All that the drawing shows of a province, in words. */
export function describeLand(picture: Picture, land: Land): string {
  const { terrain, owner, features, neighbours } = land;
  return [
    `${provinceTitle(land)}: ${[terrain, ...features].join(', ')}.`,
    `Held by ${nameOnMap(picture, owner)}.`,
    ...frontsAt(picture, land),
    ...(neighbours.length > 0 ? [`Next to ${joinWords([...neighbours])}.`] : []),
  ].join(' ');
}

export function frontsAt(picture: Picture, { id }: Land): string[] {
  return [
    ...new Set(picture.fronts.filter(({ target }) => target === id).map((front) => describeFront(picture, front))),
  ];
}

function describeFront(picture: Picture, { kind, attackers, turn }: Front): string {
  const who = kind === 'raid' ? UNKNOWN_RAIDERS : joinWords(attackers.map((seat) => nameOnMap(picture, seat)));
  return `${who} will attack at the end of turn ${turn}.`;
}
