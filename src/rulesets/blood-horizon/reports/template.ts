import type { Notice } from '../../../engine/notice.ts';
import { capitalise, joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { writeOrder } from '../basics/write-order.ts';
import type { Order, ProvinceId } from '../order.ts';
import { choicesIn } from '../realm/income.ts';
import { policiesOffered } from '../realm/policies.ts';
import type { Province, Warlord, World } from '../state.ts';
import { conflictsOf, conflictTitle, isRaidBy } from '../war/conflicts.ts';
import { planFor } from '../war/plans.ts';
import { marchesOf } from './map.ts';

/** Its orders restate what is already in force, so sending it back untouched changes nothing. */
export function templateNotice(world: World, warlord: Warlord): Notice {
  const lines = world.phase === 'plans' ? planTemplate(world, warlord) : turnTemplate(world, warlord);
  return { topic: 'template', title: 'Your next orders', pin: 'last', blocks: [{ type: 'orders', lines }] };
}

function turnTemplate(world: World, warlord: Warlord): string[] {
  const inForce: Order[] = [
    ...warlord.provinces.flatMap((province) => standingIn(world, warlord, province)),
    ...marchesOf(world, warlord),
    { type: 'pay first', resource: warlord.payFirst },
    ...warlord.standingOrders.map((order): Order => ({ type: 'every turn', order })),
  ];
  return [
    `Orders for turn ${world.turn}`,
    '# In force already. Change any that you wish:',
    ...new Set(inForce.map((order) => writeOrder(world, order))),
    `# You have ${writeResources(world.pack, warlord.stock)}. Add new orders below, one to a line:`,
  ];
}

function standingIn({ pack }: World, warlord: Warlord, province: Province): Order[] {
  if (!province.active) return [];
  const { id: place, policy } = province;
  const choices = choicesIn(pack, warlord, province).map(
    ({ resource, building, bonus }): Order => ({
      type: 'choose',
      resource,
      place,
      ...(building === null ? {} : { building }),
      ...(bonus === null ? {} : { bonus }),
    }),
  );
  if (!policy || !policiesOffered(pack, warlord, province).includes(policy.name)) return choices;
  return [
    ...choices,
    { type: 'policy', policy: policy.name, place, ...(policy.track === null ? {} : { track: policy.track }) },
  ];
}

function planTemplate(world: World, warlord: Warlord): string[] {
  const conflicts = conflictsOf(world, warlord.seat);
  const fronts = [...new Set(conflicts.map(({ target }) => target))].flatMap((at) => {
    const here = conflicts.filter(({ target }) => target === at);
    const raidsOnly = here.every((conflict) => isRaidBy(conflict, warlord.seat));
    return [
      `# ${capitalise(joinWords([...new Set(here.map(conflictTitle))]))}. Your plan so far:`,
      ...planOrders(warlord, at, raidsOnly, here.length > 1).map((order) => writeOrder(world, order)),
    ];
  });
  const idle = '# You have no battle. You may join a side in one, or send nothing.';
  return [`Orders for the battles of turn ${world.turn}`, ...(fronts.length > 0 ? fronts : [idle])];
}

function planOrders(warlord: Warlord, at: ProvinceId, raiding: boolean, shared: boolean): Order[] {
  const { stance, line, withdrawAfter, withdrawLosses } = planFor(warlord, at, raiding);
  const orders: Order[] = [{ type: 'stance', stance, at }];
  if (line?.length) orders.push({ type: 'line', line, at });
  // A raid and a war for one province share a plan, but withdraw differently unless told to.
  if (withdrawAfter && !shared) orders.push({ type: 'withdraw', round: withdrawAfter, at });
  if (withdrawLosses && !shared) orders.push({ type: 'withdraw after losses', losses: withdrawLosses, at });
  return orders;
}
