import { joinWords } from '../../language/text.ts';
import type { Force } from '../../tabletop/library/prepared.ts';

/** The forces of each round, the earliest first. */
export function roundsOf<Each extends Force>(forces: readonly Each[]): [round: number, forces: Each[]][] {
  const rounds = [...new Set(forces.map(({ round }) => round))].sort((a, b) => a - b);
  return rounds.map((round) => [round, forces.filter((force) => force.round === round)]);
}

/** "Wolves ×3 and Ogre" */
export function listForces(names: readonly string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return joinWords(counted);
}
