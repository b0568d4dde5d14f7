// Reading and filing a pasted thread whose posts are all by one author, which is the dearest kind: each is checked
// among all the others.
import { Campaigns } from '../src/campaign/index.ts';
import { toFiling } from '../src/campaign/thread/read-posts.ts';
import { figure } from './kit/figures.ts';
import { giveUpAfter, median } from './kit/timing.ts';

const [SHORT, LONG] = [300, 900];
const RUNS = 5;

const SCRIPT = `rules blood-horizon
referee: add warlord Ash, Buzzards, Expert, Scorched Hills, Rust Hollow
  add warlord Brand, Blackthumbs, General, Scorched Hills, Gear Gulch
  set Ash handle dustqueen
  start`;

function thread(posts: number): string {
  return Array.from({ length: posts }, (_, index) => {
    const when = new Date(Date.UTC(2026, 2, 3, 0, index)).toISOString().replace(/T(.{5}).*/, ' $1');
    return `Re: Turn 1\nPost by dustqueen » ${when}\nThe wind rose for time number ${index}.\nTrain 1 Militia.\nTop\n`;
  }).join('\n');
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** The median milliseconds to read the thread, to file it, and to read it again. */
async function measure(posts: number): Promise<number[]> {
  const text = thread(posts);
  const samples: number[][] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const { campaign } = await campaigns.createFromScript({ name: 'Bench', script: SCRIPT });
    const [read, reading] = await timed(() => campaign.readThread(text));
    const [, filing] = await timed(() => campaign.fileThread({ posts: read.map(toFiling) }));
    const [again, rereading] = await timed(() => campaign.readThread(text));
    if (again.filter(({ status }) => status === 'filed').length !== posts) throw new Error('A post was not filed.');
    samples.push([reading, filing, rereading]);
  }
  return STEPS.map((_, step) => median(samples.map((sample) => sample[step] ?? 0)));
}

const STEPS = ['read', 'filed', 'read again'];

giveUpAfter(5);
const campaigns = await Campaigns.open();
const [short, long] = [await measure(SHORT), await measure(LONG)];
await campaigns.close();
for (const [place, step] of STEPS.entries()) {
  const [ofShort = 0, ofLong = 0] = [short[place], long[place]];
  figure(`${SHORT} posts by one author, ${step}`, ofShort, 'ms', { atMost: 500 });
  figure(`  each of ${LONG} posts costs, against each of ${SHORT}`, ofLong / LONG / (ofShort / SHORT), 'times', {
    atMost: 1.5,
  });
}
