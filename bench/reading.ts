// How much of the labelled posts in test/posts the order reader gets right. Name a set in BENCH_POSTS to score it alone.
import { SETS, scoreSets } from '../test/support/post-scores.ts';
import { figure } from './kit/figures.ts';

const score = scoreSets(process.env.BENCH_POSTS?.split(',') ?? SETS);
figure('orders in the posts', score.orders, '');
figure('read', score.read, '%', { atLeast: 70 });
figure('read or proposed', score.read + score.proposed, '%', { atLeast: 92 });
figure('missed, with a message', score.flagged, '%');
figure('missed in silence', score.silent, '%', { atMost: 2 });
figure('run, and not meant', score.wrong, '%', { atMost: 1 });
figure('proposed or queued, and not meant', score.noise, '%', { atMost: 15 });
figure('other acts that reach the referee', score.raised, '%', { atLeast: 50 });
