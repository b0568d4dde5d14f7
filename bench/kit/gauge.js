// Preloaded into each server under test. It answers any message with what the process has used so far.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ processorMs: (user + system) / 1000, peakMegabytes: process.resourceUsage().maxRSS / 1024 });
});
process.on('disconnect', () => process.exit());
