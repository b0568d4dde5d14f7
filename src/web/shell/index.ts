export { type Amend, CheckedLines, isFaulty } from './checked-lines.tsx';
export { SomeOf } from './commands/controls.tsx';
export { CommandButton, openCommandForm } from './commands/open.tsx';
export { Refused } from './commands/overrule.tsx';
export { useAction } from './data/action.ts';
export { useCampaign, useKept, useKeptUnsaved, useView } from './data/campaign.ts';
export { type Commands, useCommand, useRealDice } from './data/commands.ts';
export { useDraft, useSetDie } from './data/draft.ts';
export { useFileOrders, useOrderCheck } from './data/orders.ts';
export {
  useChronicleAddress,
  useFeed,
  useLedgerAddress,
  useReport,
  useReports,
  useRulebook,
  useTopic,
  useTopicIndex,
  useTopicPages,
} from './data/reading.ts';
export { type ControlProps, type GameScreens, lazyScreen, type Screen, tabsOf } from './game.ts';
export { Log } from './log.tsx';
export { NoticeBody, Notices, ShowEarlier } from './notices.tsx';
export { StatusBadge } from './seat-status.tsx';
export { When } from './when.tsx';
