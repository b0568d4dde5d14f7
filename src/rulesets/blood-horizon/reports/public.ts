import { grid, line, listed } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import { capitalise, joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../basics/amounts.ts';
import { describeDate } from '../basics/calendar.ts';
import { playing, warlordAt } from '../basics/warlords.ts';
import { conflictName } from '../gazette/places.ts';
import { openPlanners } from '../knowledge/status.ts';
import { countUnits, inPlay } from '../realm/army.ts';
import { warlordTitle } from '../realm/decrees.ts';
import { publicTracks, tierOf } from '../realm/progress.ts';
import { describeLand, provinceTitle } from '../realm/provinces.ts';
import { standings } from '../standings/standings.ts';
import { endingsInSight } from '../standings/title.ts';
import type { Building, Conflict, Province, World } from '../state.ts';
import { describeFeature, featuresAt } from '../war/battlefields.ts';
import { battleTurn, sideNames } from '../war/conflicts.ts';
import { publicTreaties } from './treaties.ts';

/** The data of a `standings` notice. */
export interface StandingsRecord {
  turn: number;
  scores: { seat: SeatId; name: string; score: number }[];
}

/** The pause changes no standing, so its report is only about the battles. */
export function publicReport(world: World): Notice[] {
  const wars = listed(
    'wars',
    'Wars and raids',
    world.conflicts.map((conflict) => describeConflict(world, conflict)),
  );
  if (world.phase === 'plans') return [...wars, callForPlans(world)];
  const date: Notice[] = world.calendar ? [{ topic: 'date', blocks: [line(describeDate(world), 'aside')] }] : [];
  return [
    ...date,
    ...wars,
    ...publicTreaties(world),
    standingsNotice(world),
    provincesNotice(world),
    ...openBooks(world),
  ];
}

function describeConflict(world: World, conflict: Conflict): string {
  const [attackers, defenders] = [sideNames(world, conflict, 'attacker'), sideNames(world, conflict, 'defender')];
  const turn = Math.max(world.turn, battleTurn(conflict));
  const sides = `${joinWords(attackers)} against ${joinWords(defenders)}`;
  const when = `${capitalise(conflictName(world, conflict))}: ${sides}. The battle is at the end of turn ${turn}.`;
  return [when, ...featuresAt(world, conflict.target).map(describeFeature)].join(' ');
}

export function describeBuildings({ buildings }: Province): string {
  const describe = ({ type, pillagedOn }: Building): string => (pillagedOn === null ? type : `${type} (pillaged)`);
  return buildings.map(describe).join(', ') || 'none';
}

function callForPlans(world: World): Notice {
  const planners = openPlanners(world)
    .map((seat) => warlordAt(world, seat))
    .filter(({ foreign }) => !foreign);
  const names = joinWords(planners.map(({ name }) => name));
  const call = `The turn pauses for battle plans from ${names}. Anyone else may still join a side.`;
  return { topic: 'pause', title: 'Battle plans wanted', blocks: [line(call)] };
}

function standingsNotice(world: World): Notice {
  const { pack } = world;
  const ranked = standings(world);
  const tracks = publicTracks(pack);
  const rows = ranked.map(({ rank, warlord, score }) => [
    rank,
    warlordTitle(warlord),
    ...tracks.map((track) => tierOf(pack, warlord, track)),
    ...score.terms.map(({ value }) => value),
    score.value,
  ]);
  const terms = (ranked[0]?.score.terms ?? []).map(({ label }) => `For ${label}`);
  const columns = ['Rank', 'Warlord', ...tracks.map((track) => `${track} tier`), ...terms, 'Score'];
  const data: StandingsRecord = {
    turn: world.turn,
    scores: ranked.map(({ warlord: { seat, name }, score }) => ({ seat, name, score: score.value })),
  };
  return {
    topic: 'standings',
    title: 'Standings',
    blocks: [...endingsInSight(world).map(({ text }) => line(text, 'warning')), grid(columns, rows)],
    data,
  };
}

function provincesNotice(world: World): Notice {
  const rows = world.warlords.flatMap(({ name, provinces }) =>
    provinces.map((province) => [
      provinceTitle(province),
      name,
      province.active ? describeLand(province) : `${describeLand(province)} (passive)`,
      describeBuildings(province),
    ]),
  );
  return { topic: 'provinces', title: 'Provinces', blocks: [grid(['Province', 'Held by', 'Land', 'Buildings'], rows)] };
}

function openBooks(world: World): Notice[] {
  const { pack } = world;
  if (!pack.settings.openBooks) return [];
  const rows = playing(world).map((warlord) => [
    warlord.name,
    writeResources(pack, warlord.stock),
    writeUnits(pack, countUnits(inPlay(warlord))),
  ]);
  const blocks: Block[] = [grid(['Warlord', 'Stock', 'Units'], rows)];
  return [{ topic: 'open books', title: 'Open books', blocks }];
}
