/**
 * Milliseconds by the machine's monotonic clock, which its processes share and which setting the time
 * does not move. It starts over at a restart, so a wait that began in the future is over.
 */
export function uptime(): number {
  return Number(process.hrtime.bigint() / 1_000_000n);
}
