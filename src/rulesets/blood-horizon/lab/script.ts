import { difference } from '../../../packs/difference.ts';
import { shapeOf } from '../../../packs/format.ts';
import type { Fields } from '../../../packs/shape.ts';
import { writeResources } from '../basics/amounts.ts';
import { writeOrder } from '../basics/write-order.ts';
import { PACK_FORMAT } from '../content/format.ts';
import type { Pack } from '../content/schema.ts';
import { score } from '../standings/standings.ts';
import type { World } from '../state.ts';
import type { Design, Variant } from './experiment.ts';
import { drawMatch, playMatch } from './game.ts';

/** One game of an experiment, with every order written out. It ends by checking that it came to the same end. */
export function scriptOf(design: Design, { name, pack }: Variant, number: number): string {
  const match = drawMatch(design, pack, number);
  const lines = [
    `# Game ${number} of the balance lab, with ${name.replace(/\s+/g, ' ')}.`,
    'rules blood-horizon',
    `seed ${match.seed}`,
    `referee: house rules ${JSON.stringify(changesIn(match.pack))}`,
    ...match.entrants.flatMap(({ name: who, player, traits, terrain }) => [
      `# ${who}: ${player}`,
      `referee: add warlord ${[who, ...traits, terrain].join(', ')}`,
    ]),
  ];
  let command = 'start';
  const end = playMatch(match, {
    orders(world, warlord, orders) {
      if (orders.length === 0) return;
      lines.push(`${warlord.name}: ${orders.map((order) => writeOrder(world, order)).join('\n  ')}`);
    },
    step({ turn, phase }) {
      lines.push(`referee: ${command}`, ...(phase === 'orders' ? ['', `# Turn ${turn}`] : []));
      command = 'resolve';
    },
  });
  return `${[...lines, '', ...expectations(end)].join('\n')}\n`;
}

function changesIn(pack: Pack): Fields {
  return difference(shapeOf(PACK_FORMAT), PACK_FORMAT.standard() as Fields, pack as Fields);
}

function expectations(world: World): string[] {
  const { pack, warlords } = world;
  return [
    'expect phase over',
    ...warlords.flatMap((warlord) => [
      `expect ${warlord.name} score ${score(world, warlord).value}`,
      `expect ${warlord.name} stock ${writeResources(pack, warlord.stock)}`,
    ]),
  ];
}
