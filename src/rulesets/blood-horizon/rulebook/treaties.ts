import { list } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { hasReferee } from '../basics/solo.ts';
import type { Pack } from '../content/schema.ts';
import { added } from './marks.ts';
import { chapter } from './tables.ts';

const TREATIES = [
  'A treaty is between two warlords, in public or in secret. The other sees a proposal once it is filed, and may sign in that turn or a later one.',
  'A signature is for the terms that were open when it was filed, and a change voids it. The treaty takes force as that step is resolved, even in the pause for plans.',
  'Treaties are renounced first, then signed, and all that comes before trades, building and declarations.',
  'A term for so many turns counts the turn of signing as the first. One with no length lasts until it is renounced.',
  'In peace, neither may declare war on the other or join an attack on them, and any war between them ends. An unnamed raid breaks no treaty that anyone can see.',
  'An alliance is a peace in which each is called to defend the other. A guarantee binds only its giver, in the same way.',
  "Vassalage is an alliance in which the vassal is called to the overlord's attacks too. A vassal has one overlord.",
  'One who is called must join before the battle, unless barred. A refusal, or silence, goes on their record, and the treaty stands.',
  'The pause for plans does not wait for a secret ally, whose silence there counts only if they filed something.',
  'Under an embargo, neither party may trade with the third warlord, give them anything, or sign for goods or land with them.',
  'Payments leave the stock before trades are set aside, and arrive after them. What cannot be paid is a debt, known to the two parties and collected again each turn.',
  'A province is ceded at the signing, if its buyer has all that is due then. Nobody cedes their last province or a protected home, and land under attack goes only to its attacker.',
  'A war is ended by its two leaders. A defender who surrenders loses what a defeat would have cost, but no units. A mere ally who comes to terms leaves the war.',
  'A treaty that both parties renounce in the same step ends by agreement, with no mark on either.',
  'Renouncing ends every term and debt at once. It is news and stays on the record, though for a secret treaty only the partner learns of it.',
];

const PROMISES = 'A promise in quotation marks is for the referee to judge.';

const CONDITIONS = [
  'An order may wait on an attack, on a trade or a treaty going through, or on being affordable, and may have an "otherwise".',
  'A condition tests only what its writer is told anyway. So no raid meets a condition that names the attacker.',
  'An order that waits on an attack runs after the declarations, in time for the battle. An answering attack can meet further conditions.',
  'A plan may withdraw once a round ends with so many of your own units dead. Garrisons and levies do not count.',
];

const ALLIED_WITHDRAWAL =
  'A commander withdraws the whole side. An ally withdraws only their own units, from a battle that goes on, and those who stay break by their own starting HP.';

export function rulesOfDiplomacy(pack: Pack): Notice[] {
  const { settings } = pack;
  const treaties = [...TREATIES, ...(hasReferee(pack) ? [PROMISES] : [])];
  const conditions = [...CONDITIONS, ...(settings.alliedOrders ? [ALLIED_WITHDRAWAL] : [])];
  return [
    ...(settings.treaties ? [chapter('Treaties', [list(treaties.map(added))])] : []),
    chapter('Orders with conditions', [list(conditions.map(added))]),
  ];
}
