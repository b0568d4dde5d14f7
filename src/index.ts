// The library. Whatever is exported here is kept for ever, so it holds only what a program needs to referee a game.

export { type Amendment, acceptAll, amendOrdersCommand } from './engine/amendments.ts';
export type { Roll } from './engine/dice.ts';
export { type Game, newGame, upgradeGame } from './engine/game.ts';
export { type Audience, type Block, isAddressedTo, mayRead, type Notice, type Told } from './engine/notice.ts';
export { type Actor, player, REFEREE, type Seat, SPECTATOR, type Viewer } from './engine/people.ts';
export { Objection, Refusal } from './engine/refusal.ts';
export type { Ruleset } from './engine/ruleset.ts';
export { type Outcome, run } from './engine/run.ts';
export type { CheckedLine, OpenProposals, OrderCheck, Post } from './engine/sealed-orders.ts';
export { splitThread, type ThreadPost } from './language/thread.ts';
export { toCsv } from './publish/csv.ts';
export type { Format } from './publish/formats.ts';
export type { Publication } from './publish/layout.ts';
export { render } from './publish/layout.ts';
export { splitIntoPosts } from './publish/posts.ts';
export {
  adviseForce,
  adviseLine,
  battleOdds,
  type ForceAdvice,
  type LineAdvice,
  type Matchup,
  type Odds,
} from './rulesets/blood-horizon/adviser/calculator.ts';
export { RULESETS, rulesetNamed } from './rulesets/index.ts';
export { type Build, type BuildOptions, buildArmy } from './rulesets/mass-combat/army/build.ts';
export type { Design, DesignInput } from './rulesets/mass-combat/army/design.ts';
export { describeFault, type Fault } from './rulesets/mass-combat/army/faults.ts';
export type { Sheet } from './rulesets/mass-combat/army/sheet.ts';
export { type ArmyFigures, armyFigures } from './rulesets/mass-combat/files/columns.ts';
export { type SheetedArmy, sheetNotice } from './rulesets/mass-combat/files/printed-sheet.ts';
export { type ArmyFile, readArmies } from './rulesets/mass-combat/files/read.ts';
export { type Macro, roll20Macros } from './rulesets/mass-combat/files/roll20.ts';
export { armyRows } from './rulesets/mass-combat/files/write.ts';
export type { Clash } from './rulesets/mass-combat/odds/clash.ts';
export { type ArmyOdds, armyOdds } from './rulesets/mass-combat/odds/odds.ts';
export { type Played, playScript } from './script/play.ts';
