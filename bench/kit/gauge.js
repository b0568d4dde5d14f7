// Preloaded into each server under test. It answers any message with what the process has used so far.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const stalls = monitorEventLoopDelay({ resolution: 50 });

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({
    processorMs: (user + system) / 1000,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
    longestStallMs: stalls.max / 1e6,
  });
  stalls.enable();
});
process.on('disconnect', () => process.exit());
