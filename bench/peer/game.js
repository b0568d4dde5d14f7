// A small economy game for boardgame.io. A move files five orders, checked against the player's means.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

const PRICES = {
  build: { 'Scavenger Camp': { Supplies: 3, Scrap: 1 }, Forge: { Supplies: 4, Scrap: 4 } },
  train: { Militia: { Supplies: 1 }, Warriors: { Supplies: 2, Scrap: 1 } },
  give: { Supplies: { Supplies: 1 } },
};

export const economy = {
  name: 'economy',
  disableUndo: true,
  setup: ({ ctx }, { bytes }) => ({ realms: ctx.playOrder.map((id) => realmOf(id, bytes / ctx.numPlayers)) }),
  turn: { activePlayers: { all: 'orders' } },
  moves: { file: { move: file, client: false } },
  playerView: ({ G, playerID }) => ({
    realms: G.realms.map((realm) => (realm.id === playerID ? realm : { id: realm.id, size: realm.provinces.length })),
  }),
};

/** The same five that Muster is given, but already parsed. */
export function fiveOrders(write) {
  return [
    { verb: 'build', what: 'Scavenger Camp', count: 1, province: 0 },
    { verb: 'build', what: 'Forge', count: 1, province: 0 },
    { verb: 'train', what: 'Warriors', count: 1, province: 0 },
    { verb: 'train', what: 'Militia', count: 1 + (write % 3), province: 0 },
    { verb: 'give', what: 'Supplies', count: 1 + (write % 5), province: 0 },
  ];
}

function realmOf(id, bytes) {
  const realm = { id, stock: { Supplies: 60, Scrap: 40, Water: 9 }, orders: fiveOrders(0), provinces: [] };
  while (JSON.stringify(realm).length < bytes) {
    const buildings = [{ type: 'Barracks', builtOn: 1, pillagedOn: null, unpaid: false }];
    realm.provinces.push({ id: `P${realm.provinces.length}`, terrain: 'Scablands', active: true, buildings });
  }
  return realm;
}

function file({ G, playerID }, orders) {
  const realm = G.realms[playerID];
  const left = { ...realm.stock };
  for (const { verb, what, count, province } of orders) {
    const price = PRICES[verb]?.[what];
    if (!price || !realm.provinces[province]?.active) return INVALID_MOVE;
    for (const [resource, amount] of Object.entries(price)) left[resource] -= amount * count;
  }
  if (Object.values(left).some((amount) => amount < 0)) return INVALID_MOVE;
  realm.orders = orders;
}
