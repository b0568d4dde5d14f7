import {
  buildingType,
  currencyOf,
  type OrderOf,
  policiesOffered,
  policyType,
  slots,
  slotsUsed,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import type { Rehearsal } from '../orders/rehearsal.ts';

export interface Lesson {
  title: string;
  text: string;
  /** One way to do what it asks, which the rules allow just now. */
  example?: OrderOf<'build' | 'policy' | 'train'>;
}

/** One thing to do, taught from a turn on until the realm shows that it has been done. */
interface Task extends Omit<Lesson, 'example'> {
  from: number;
  until?: number;
  isDone(world: World, planned: Warlord): boolean;
  /** The best first. */
  examples(world: World, planned: Warlord): NonNullable<Lesson['example']>[];
}

const TASKS: Task[] = [
  {
    from: 1,
    title: 'Build something that pays',
    text: 'Buildings bring income every turn, and count towards your score. Add this one, or any in the Build tab.',
    isDone: (_, { provinces }) => provinces.flatMap(({ buildings }) => buildings).length > 1,
    examples: earners,
  },
  {
    from: 1,
    until: 1,
    title: 'Fill your free slots',
    text: 'The sooner a building stands, the more it earns. Supplies pay for nearly everything, and Water can feed your units.',
    isDone: ({ pack }, planned) =>
      planned.provinces.every((each) => slotsUsed(pack, each) >= slots(pack, planned, each).value),
    examples: earners,
  },
  {
    from: 2,
    title: 'Look for new land',
    text: 'A province has few slots, so you need more land. Explorers are paid each turn, until you stop them in the Economy tab.',
    isDone: ({ pack }, { provinces }) =>
      provinces.length > 1 || provinces.some(({ policy }) => policy && policyType(pack, policy.name).explores),
    examples: ({ pack }, planned) =>
      planned.provinces.flatMap((province) =>
        policiesOffered(pack, planned, province)
          .filter((policy) => policyType(pack, policy).explores)
          .map((policy) => ({ type: 'policy', policy, place: province.id })),
      ),
  },
  {
    from: 3,
    title: 'Raise a guard',
    text: 'Units defend all your land, and cost upkeep every turn. The Army tab has the others.',
    isDone: ({ pack }, { units }) => units.length > pack.start.units.length,
    examples: ({ pack }) => Object.keys(pack.units).map((unit) => ({ type: 'train', unit, count: 1 })),
  },
];

/** New kinds of building that bring an income, with those that bring money first. */
function earners({ pack }: World, { provinces: [home] }: Warlord): OrderOf<'build'>[] {
  const yields = (name: string): string[] =>
    buildingType(pack, name).effects.flatMap((effect) => (effect.type === 'income' ? effect.of : []));
  const fresh = Object.keys(pack.buildings).filter(
    (name) =>
      yields(name).length > 0 &&
      !buildingType(pack, name).upgrades &&
      !home?.buildings.some(({ type }) => type === name),
  );
  const paying = fresh.filter((name) => yields(name).includes(currencyOf(pack)));
  return [...new Set([...paying, ...fresh])].map((building) => ({
    type: 'build',
    building,
    count: 1,
    place: home?.id,
  }));
}

/** `planned` is the realm as the orders so far would leave it. A task that cannot be done just now is passed over. */
export function lessonFor(world: World, planned: Warlord, { tryAlso }: Pick<Rehearsal, 'tryAlso'>): Lesson {
  for (const { from, until = world.turn, title, text, isDone, examples } of TASKS) {
    if (world.turn < from || world.turn > until || isDone(world, planned)) continue;
    const example = examples(world, planned).find((order) => tryAlso(order).verdict === 'ok');
    if (example) return { title, text, example };
  }
  return closingLesson(world);
}

function closingLesson({ turn, pack }: World): Lesson {
  const { firstWarTurn } = pack.settings;
  if (turn === 1) {
    return {
      title: 'End the turn when you are ready',
      text: 'The bar below shows what you have left to spend, and the rest is kept. Your rivals move when you do.',
    };
  }
  if (turn === 2) {
    return {
      title: 'Spend or save, then end the turn',
      text: 'Realm shows your income for next turn. Tap any underlined figure to see where it comes from.',
    };
  }
  const war = turn < firstWarTurn ? `Wars can begin on turn ${firstWarTurn}. ` : '';
  return {
    title: 'The rest is up to you',
    text: `${war}The War tab gives your odds before you attack, Treaty can buy peace, and World shows who leads.`,
  };
}
