import { nameAt } from '../basics/warlords.ts';
import { GAZETTE } from '../content/gazette.ts';
import type { News, World } from '../state.ts';

const SEATS = ['who', 'whom', 'foe'];

export function wordNews(world: World, { kind, facts }: News): string {
  const [phrase = ''] = GAZETTE[kind]?.phrases ?? [];
  return phrase.replace(/\{(\w+)\}/g, (_, fact: string) => {
    const value = String(facts[fact]);
    if (fact === 'building' && Number(facts.count) > 1) return `${facts.count} ${value}`;
    return SEATS.includes(fact) ? nameAt(world, value) : value;
  });
}
