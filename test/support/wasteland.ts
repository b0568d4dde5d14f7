import { newGame } from '../../src/engine/game.ts';
import { isAddressedTo } from '../../src/engine/notice.ts';
import { player, REFEREE, SPECTATOR } from '../../src/engine/people.ts';
import { run } from '../../src/engine/run.ts';
import { render } from '../../src/publish/layout.ts';
import { fillTiers } from '../../src/rulesets/blood-horizon/content/candidates.ts';
import { completePack } from '../../src/rulesets/blood-horizon/content/complete/pack.ts';
import { ancestry } from '../../src/rulesets/blood-horizon/content/lookup.ts';
import { bloodHorizon } from '../../src/rulesets/blood-horizon/index.ts';
import { countUnits, inPlay, newUnit } from '../../src/rulesets/blood-horizon/realm/army.ts';
import { openLedger } from '../../src/rulesets/blood-horizon/realm/ledger.ts';
import { gainProvince, holding, newProvince } from '../../src/rulesets/blood-horizon/realm/provinces.ts';
import { addWarlord } from '../../src/rulesets/blood-horizon/realm/setup.ts';

/** These traits change no price, income or battle unless they are used. */
const PLAIN = ['Scavvies', 'Prophet'];

/**
 * A Blood Horizon game at any turn, laid out directly and then played through typed orders. Ash, Brand and Cinder hold
 * P1, P2 and P3: Scorched Hills with a Rural Stronghold. They have no stock and no units unless given some.
 */
export class Wasteland {
  game = newGame(bloodHorizon, 'wasteland');
  told = [];
  rolls = [];

  constructor({ turn = 5, settings = {}, tiers = undefined, ...realms } = {}) {
    const { world } = this;
    // With `tiers` it plays the complete preset. Each hidden tier is the candidate named there, or else its first.
    if (tiers)
      world.pack = fillTiers(completePack(), (names) => names.find((name) => tiers.includes(name)) ?? names[0]);
    Object.assign(world.pack.settings, settings);
    for (const name of ['Ash', 'Brand', 'Cinder']) {
      const { traits = PLAIN, terrain } = realms[name] ?? {};
      addWarlord(world, { name, traits, terrain });
    }
    for (const warlord of world.warlords) {
      const { stock = {}, points = {}, units = [], home = [] } = realms[warlord.name] ?? {};
      Object.assign(warlord, {
        stock: { ...stock },
        points: { ...points },
        units: units.map((type) => newUnit(type)),
        news: [],
      });
      this.erect(warlord.provinces[0].id, ...home);
      openLedger(warlord);
    }
    Object.assign(world, { turn, phase: 'orders', news: [] });
  }

  get world() {
    return this.game.state;
  }

  warlord(name) {
    return this.world.warlords.find((warlord) => warlord.name === name);
  }

  province(id) {
    return holding(this.world, id).province;
  }

  /** Gives a warlord one more province, and returns its id. */
  land(name, terrain, ...buildings) {
    const province = newProvince(this.world, terrain);
    gainProvince(this.world.pack, this.warlord(name), province);
    this.erect(province.id, ...buildings);
    return province.id;
  }

  /** An upgrade replaces its parent where there is one. */
  erect(id, ...types) {
    const { buildings } = this.province(id);
    for (const type of types) {
      const parents = ancestry(this.world.pack, type).slice(0, -1);
      const at = buildings.findIndex((building) => parents.includes(building.type));
      const builtOn = at < 0 && this.world.pack.buildings[type].cost ? [] : parents;
      buildings.splice(at < 0 ? buildings.length : at, 1, { type, builtOn, pillagedOn: null, unpaid: false });
    }
    return this;
  }

  do(actor, command, dice) {
    const outcome = run(bloodHorizon, this.game, actor, command, { dice });
    Object.assign(this, { game: outcome.game, told: outcome.told, rolls: outcome.rolls });
    return this;
  }

  referee(text) {
    return this.do(REFEREE, bloodHorizon.read(this.world, REFEREE, text));
  }

  file(name, text, post = {}) {
    const { seat } = this.warlord(name);
    return this.do(player(seat), bloodHorizon.sealed.file(this.world, seat, { text, ...post }));
  }

  /** Files each warlord's orders and resolves once. */
  resolve(orders = {}, dice = undefined) {
    for (const [name, text] of Object.entries(orders)) this.file(name, text);
    return this.do(REFEREE, { type: 'resolve' }, dice);
  }

  /** Plays a whole turn, through any pause for plans. The dice are for its last step. */
  turn(orders = {}, dice = undefined) {
    const fights =
      /\b(?:declare|raid)\b/.test(Object.values(orders).join('\n')) && this.world.pack.settings.battlePause;
    this.resolve(orders, fights ? undefined : dice);
    return this.world.phase === 'plans' ? this.resolve({}, dice) : this;
  }

  check(name, text, post = {}) {
    return bloodHorizon.sealed.check(this.world, this.warlord(name).seat, { text, ...post });
  }

  /** How the check answers the last line of some orders. */
  answer(name, text) {
    return this.check(name, text).lines.findLast(({ from }) => from === 'post');
  }

  stock(name) {
    return this.warlord(name).stock;
  }

  units(name) {
    return countUnits(inPlay(this.warlord(name)));
  }

  buildings(id) {
    return this.province(id).buildings.map(({ type }) => type);
  }

  provinces(name) {
    return this.warlord(name).provinces.map(({ id }) => id);
  }

  viewer(who) {
    return { referee: REFEREE, public: SPECTATOR }[who] ?? player(this.warlord(who).seat);
  }

  /** The notices of the last command, for a warlord, "public" or "referee". */
  notices(who) {
    const viewer = this.viewer(who);
    return this.told.filter(({ audience }) => isAddressedTo(viewer, audience)).map(({ notice }) => notice);
  }

  notice(who, topic) {
    return this.notices(who).find((notice) => notice.topic === topic);
  }

  report(who) {
    return render({ title: who, notices: this.notices(who) });
  }

  /** The facts of each item of public news of this kind. Its wording varies, so tests look here. */
  news(kind) {
    const items = this.notices('public').flatMap(({ topic, data }) => (topic === 'news' ? data.news : []));
    return items.filter((item) => item.kind === kind).map(({ facts }) => facts);
  }

  income(name) {
    return this.notice(name, 'ledger').data.income;
  }

  /** What a warlord's last report shows as paid for upkeep. */
  upkeep(name) {
    const paid = this.notice(name, 'ledger').blocks.map(({ account, entries = [] }) => [
      account,
      entries.filter(({ label }) => label.startsWith('Upkeep')).reduce((sum, { amount }) => sum - amount, 0),
    ]);
    return Object.fromEntries(paid.filter(([, amount]) => amount > 0));
  }

  get battles() {
    return this.notices('public').flatMap(({ topic, data }) => (topic === 'battle' ? [data] : []));
  }

  /** The last orders' answers, as the referee sees them. */
  entries(name) {
    return this.notice('referee', 'dockets').data.dockets.find((sheet) => sheet.name === name).entries;
  }

  verdicts(name) {
    return this.entries(name).map(({ verdict }) => verdict);
  }
}

export const RICH = { Supplies: 50, Scrap: 50, Water: 50, Fuel: 50, Luxuries: 50 };

/** The complete preset without its events, ground, weather and omens, so that only what a test sets up happens. */
export function quietComplete({ tiers = [], settings = {}, ...rest } = {}) {
  const game = new Wasteland({ ...rest, tiers, settings: { eventChance: 0, eventChanceRise: 0, ...settings } });
  Object.assign(game.world.pack, { grounds: {}, weather: {}, omens: {} });
  return game;
}
