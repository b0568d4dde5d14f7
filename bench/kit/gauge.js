// Preloaded into each server under test. It answers any message with what the process has used so far.
import { existsSync, readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delay = monitorEventLoopDelay({ resolution: 10 });
  delay.enable();
  const busiest = watchMainThread();
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    const peakMegabytes = process.resourceUsage().maxRSS / 1024;
    process.send({
      processorMs: (user + system) / 1000,
      peakMegabytes,
      longestStallMs: delay.max / 1e6,
      longestWorkMs: busiest(),
    });
    delay.reset();
  });
  process.on('disconnect', () => process.exit());
}

/** A stall by the clock includes waiting for a busy machine. Linux also says how long the thread itself has run. */
function watchMainThread() {
  const file = '/proc/thread-self/schedstat';
  if (!process.env.BENCH_STALLS || !existsSync(file)) return () => null;
  const ranMs = () => Number.parseFloat(readFileSync(file, 'utf8')) / 1e6;
  let [last, longest] = [ranMs(), 0];
  setInterval(() => {
    const now = ranMs();
    [last, longest] = [now, Math.max(longest, now - last)];
  }, 5).unref();
  return () => {
    const answer = longest;
    longest = 0;
    return answer;
  };
}
