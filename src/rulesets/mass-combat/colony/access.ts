import { hasRefereePowers, type Play } from '../../../commands/play.ts';
import { line } from '../../../engine/blocks.ts';
import type { Audience, Block, Notice } from '../../../engine/notice.ts';
import { type Actor, REFEREE, type SeatId, type Viewer } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { squareName } from '../state/squares.ts';
import type { Army, Colony, Player, War } from '../state/war.ts';

/** The id of the colony that holds the library's armies while they are on the map. It keeps no books. */
export const FREE_COMPANIES = '~library';

export function colonyOf(war: Pick<War, 'colonies'>, army: Army): Colony {
  const colony = war.colonies.find(({ id }) => id === army.colony);
  if (!colony) throw new Error(`The army ${army.id} has no colony.`);
  return colony;
}

export function keepsBooks({ id }: Colony): boolean {
  return id !== FREE_COMPANIES;
}

export function armiesOf(war: War, colony: Colony): Army[] {
  return war.armies.filter((army) => army.colony === colony.id);
}

export function activeArmiesOf(war: War, colony: Colony): Army[] {
  return armiesOf(war, colony).filter(({ status }) => status === 'active');
}

/** The players who may give this army orders. */
export function runnersOf(war: Pick<War, 'colonies'>, army: Army): SeatId[] {
  return [...new Set([...colonyOf(war, army).players, ...(army.player === null ? [] : [army.player])])];
}

/** The players whose turn it is when the army's is: its own player, or else its colony's. */
export function leadersOf(war: War, army: Army): SeatId[] {
  return army.player === null ? [...colonyOf(war, army).players] : [army.player];
}

export function runsColony(viewer: Viewer, colony: Colony): boolean {
  return viewer.role === 'referee' || (viewer.role === 'player' && colony.players.includes(viewer.seat));
}

export function runsArmy(war: War, viewer: Viewer, army: Army): boolean {
  return viewer.role === 'referee' || (viewer.role === 'player' && runnersOf(war, army).includes(viewer.seat));
}

/** By the referee's word, or by the fog on its square. */
export function isHidden({ battle }: War, army: Army): boolean {
  if (army.hidden || !battle || battle.scenery.fog.length === 0) return army.hidden;
  const piece = battle.pieces.find((each) => each.army === army.id);
  return piece?.fate === null && battle.scenery.fog.includes(squareName(piece.at));
}

export function seesArmy(war: War, viewer: Viewer, army: Army): boolean {
  return !isHidden(war, army) || runsArmy(war, viewer, army);
}

export function seesColony(war: War, viewer: Viewer, colony: Colony): boolean {
  if (!colony.hidden || runsColony(viewer, colony)) return true;
  return armiesOf(war, colony).some((army) => seesArmy(war, viewer, army));
}

/** Those who may hear of what anyone who saw the army would notice. */
export function witnessesOf(war: War, army: Army): Audience {
  return isHidden(war, army) ? runnersOf(war, army) : 'public';
}

/** Those who may read its HP in figures. */
export function healthReadersOf(war: War, army: Army): Audience {
  return war.pack.settings.openWounds ? witnessesOf(war, army) : runnersOf(war, army);
}

/** A referee who acts for a seat still sees, and may command, everything. */
export function viewerOf(actor: Actor): Actor {
  return hasRefereePowers(actor) ? REFEREE : actor;
}

/** A hidden army is refused in the same words as one that does not exist. */
export function armyWithId(war: War, actor: Actor, id: string): Army {
  const army = war.armies.find((each) => each.id === id);
  return army && seesArmy(war, viewerOf(actor), army) ? army : refuse('There is no such army.');
}

/** An army in being, to which the actor may give orders. */
export function ownArmy(war: War, actor: Actor, id: string): Army {
  const army = armyWithId(war, actor, id);
  if (!runsArmy(war, viewerOf(actor), army)) refuse(`${army.design.name} is not yours to command.`);
  return army.status === 'active' ? army : refuse(`${army.design.name} has been ${army.status}.`);
}

export function ownColony(war: War, actor: Actor, id: string): Colony {
  const colony = war.colonies.find((each) => each.id === id);
  if (!colony || !seesColony(war, viewerOf(actor), colony)) refuse('There is no such colony.');
  if (id === FREE_COMPANIES) refuse('An army from the library serves for one battle, and has no colony to see to it.');
  return runsColony(viewerOf(actor), colony) ? colony : refuse(`That is for those who run ${colony.name}.`);
}

/** An army that is in no battle, and whose colony the actor runs. */
export function armyAtHome({ game, actor }: Play<War>, id: string): { army: Army; colony: Colony } {
  const army = ownArmy(game, actor, id);
  const colony = ownColony(game, actor, army.colony);
  requireUndeployed(game, army);
  return { army, colony };
}

export function playerWithId(war: War, id: SeatId): Player {
  return war.players.find((player) => player.id === id && !player.out) ?? refuse('There is no such player.');
}

export function nextSeat(war: War): SeatId {
  return `P${war.players.length + 1}`;
}

export function playerName({ id, name }: Pick<Player, 'id' | 'name'>): string {
  return name ?? `Open seat ${id}`;
}

/** On the map, in a battle that is not over. */
export function isDeployed({ battle }: War, army: Army): boolean {
  return battle !== null && battle.phase !== 'over' && battle.pieces.some((piece) => piece.army === army.id);
}

export function requireUndeployed(war: War, army: Army): void {
  if (isDeployed(war, army)) refuse(`${army.design.name} is in the battle. That must wait until it is over.`);
}

export function news(topic: string, text: string, ...more: Block[]): Notice {
  return { topic, blocks: [line(text), ...more] };
}
