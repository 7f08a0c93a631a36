// Loaded into each measured bot, so that the benchmark can ask what it has used on any system.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMs: (user + system) / 1000, residentMb: process.memoryUsage.rss() / 1e6 });
  });
  process.on('disconnect', () => process.exit());
}
